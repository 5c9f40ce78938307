package binstock

import (
	"fmt"
	"maps"
	"sync"
)

type Stock struct {
	mu       sync.Mutex
	levels   map[string]int
	watchers []func(sku string)
}

func NewStock(levels map[string]int) *Stock {
	return &Stock{levels: maps.Clone(levels)}
}

func (s *Stock) Level(sku string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.levels[sku]
}

func (s *Stock) Watch(watcher func(sku string)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.watchers = append(s.watchers, watcher)
}

func (s *Stock) Reserve(sku string, quantity uint16) error {
	return s.ReserveAll([]Line{{sku, quantity}})
}

// ReserveAll takes every line, or none of them.
func (s *Stock) ReserveAll(lines []Line) error {
	wanted, err := totals(lines)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for sku, quantity := range wanted {
		if s.levels[sku] < quantity {
			return fmt.Errorf("%s: %w", sku, ErrShort)
		}
	}
	for sku, quantity := range wanted {
		s.levels[sku] -= quantity
	}
	for sku := range wanted {
		for _, watcher := range s.watchers {
			watcher(sku)
		}
	}
	return nil
}
