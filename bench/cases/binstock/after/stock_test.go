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

func TestReserveAllTakesNothingWhenShort(t *testing.T) {
	s := NewStock(map[string]int{"bolt": 10, "nut": 3})
	err := s.ReserveAll([]Line{{"bolt", 2}, {"nut", 2}, {"nut", 2}})
	if err == nil || s.Level("bolt") != 10 || s.Level("nut") != 3 {
		t.Fatal(err, s.Level("bolt"), s.Level("nut"))
	}
}
