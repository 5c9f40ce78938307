package binstock

import "testing"

func TestReserveTellsWatchers(t *testing.T) {
	s := NewStock(map[string]int{"bolt": 10})
	heard := ""
	s.Watch(func(sku string) { heard = sku })
	if err := s.Reserve("bolt", 4); err != nil || s.Level("bolt") != 6 || heard != "bolt" {
		t.Fatal(err, s.Level("bolt"), heard)
	}
}
