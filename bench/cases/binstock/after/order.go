package binstock

import "errors"

var (
	ErrShort    = errors.New("not enough stock")
	ErrQuantity = errors.New("quantity must be positive")
)

// Line is one row of an order. A product may appear on several lines.
type Line struct {
	SKU      string
	Quantity uint16
}

func totals(lines []Line) (map[string]int, error) {
	wanted := map[string]int{}
	for _, line := range lines {
		if line.Quantity == 0 {
			return nil, ErrQuantity
		}
		wanted[line.SKU] += int(line.Quantity)
	}
	return wanted, nil
}
