package binstock

import "sync"

// Reorderer remembers which products have fallen below their minimum.
type Reorderer struct {
	stock    *Stock
	minimums map[string]int
	due      sync.Map
}

func NewReorderer(stock *Stock, minimums map[string]int) *Reorderer {
	r := &Reorderer{stock: stock, minimums: minimums}
	stock.Watch(r.check)
	return r
}

func (r *Reorderer) check(sku string) {
	if minimum, ok := r.minimums[sku]; ok && r.stock.Level(sku) < minimum {
		r.due.Store(sku, true)
	}
}

func (r *Reorderer) Due(sku string) bool {
	_, due := r.due.Load(sku)
	return due
}
