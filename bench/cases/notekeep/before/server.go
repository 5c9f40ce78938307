package notekeep

import (
	"io"
	"net/http"
)

type server struct{ store *Store }

func Handler(store *Store) http.Handler {
	s := &server{store}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /notes/{id}", s.show)
	mux.HandleFunc("PUT /notes/{id}", s.update)
	mux.HandleFunc("DELETE /notes/{id}", s.remove)
	return mux
}

func user(r *http.Request) string { return r.Header.Get("X-User") }

func (s *server) show(w http.ResponseWriter, r *http.Request) {
	note, ok := s.store.Get(r.PathValue("id"))
	if !ok || !note.CanRead(user(r)) {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	io.WriteString(w, note.Text)
}

func (s *server) update(w http.ResponseWriter, r *http.Request) {
	note, ok := s.store.Get(r.PathValue("id"))
	if !ok || !note.CanRead(user(r)) {
		http.NotFound(w, r)
		return
	}
	if !note.CanEdit(user(r)) {
		http.Error(w, "forbidden", http.StatusForbidden)
		return
	}
	text, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 1<<16))
	if err != nil {
		http.Error(w, "unreadable body", http.StatusBadRequest)
		return
	}
	s.store.SetText(note.ID, string(text))
	w.WriteHeader(http.StatusNoContent)
}

func (s *server) remove(w http.ResponseWriter, r *http.Request) {
	note, ok := s.store.Get(r.PathValue("id"))
	if !ok || !note.CanRead(user(r)) {
		http.NotFound(w, r)
		return
	}
	if note.Owner != user(r) {
		http.Error(w, "forbidden", http.StatusForbidden)
		return
	}
	s.store.Delete(note.ID)
	w.WriteHeader(http.StatusNoContent)
}
