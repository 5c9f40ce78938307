package notekeep

import (
	"encoding/json"
	"io"
	"net/http"
)

type server struct{ store *Store }

func Handler(store *Store) http.Handler {
	s := &server{store}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /notes/{id}", s.withNote(s.show))
	mux.HandleFunc("GET /notes/{id}/history", s.withNote(s.history))
	mux.HandleFunc("PUT /notes/{id}", s.withNote(s.update))
	mux.HandleFunc("DELETE /notes/{id}", s.withNote(s.remove))
	return mux
}

func user(r *http.Request) string { return r.Header.Get("X-User") }

// withNote loads the note in the path and checks the caller's access to it.
func (s *server) withNote(next func(http.ResponseWriter, *http.Request, Note)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		note, ok := s.store.Get(r.PathValue("id"))
		if !ok || !note.CanRead(user(r)) {
			http.NotFound(w, r)
			return
		}
		next(w, r, note)
	}
}

func (s *server) show(w http.ResponseWriter, r *http.Request, note Note) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	io.WriteString(w, note.Text)
}

func (s *server) history(w http.ResponseWriter, r *http.Request, note Note) {
	w.Header().Set("Content-Type", "application/json")
	json.NewEncoder(w).Encode(append([]string{}, note.History...))
}

func (s *server) update(w http.ResponseWriter, r *http.Request, note Note) {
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

func (s *server) remove(w http.ResponseWriter, r *http.Request, note Note) {
	s.store.Delete(note.ID)
	w.WriteHeader(http.StatusNoContent)
}
