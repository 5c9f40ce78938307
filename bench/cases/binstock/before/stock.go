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
	if quantity == 0 {
		return ErrQuantity
	}
	s.mu.Lock()
	if s.levels[sku] < int(quantity) {
		s.mu.Unlock()
		return fmt.Errorf("%s: %w", sku, ErrShort)
	}
	s.levels[sku] -= int(quantity)
	watchers := s.watchers
	s.mu.Unlock()
	for _, watcher := range watchers {
		watcher(sku)
	}
	return nil
}
