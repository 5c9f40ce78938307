package binstock

import "errors"

var (
	ErrShort    = errors.New("not enough stock")
	ErrQuantity = errors.New("quantity must be positive")
)
