package notekeep

import "slices"

type Note struct {
	ID      string
	Owner   string
	Text    string
	Readers []string
	Editors []string
	History []string
}

func (n Note) CanEdit(user string) bool {
	return user == n.Owner || slices.Contains(n.Editors, user)
}

func (n Note) CanRead(user string) bool {
	return n.CanEdit(user) || slices.Contains(n.Readers, user)
}
