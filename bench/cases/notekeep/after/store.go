package notekeep

import "sync"

type Store struct {
	mu    sync.Mutex
	notes map[string]Note
}

func NewStore(notes ...Note) *Store {
	s := &Store{notes: map[string]Note{}}
	for _, n := range notes {
		s.notes[n.ID] = n
	}
	return s
}

func (s *Store) Get(id string) (Note, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	n, ok := s.notes[id]
	return n, ok
}

func (s *Store) SetText(id, text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if n, ok := s.notes[id]; ok {
		n.History = append(n.History, n.Text)
		n.Text = text
		s.notes[id] = n
	}
}

func (s *Store) Delete(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.notes, id)
}
