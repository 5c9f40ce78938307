package pulsecheck

import (
	"context"
	"fmt"
)

type Result struct {
	Name string
	Err  error
}

func runOne(ctx context.Context, c check) (result Result) {
	result.Name = c.name
	defer func() {
		if cause := recover(); cause != nil {
			result.Err = fmt.Errorf("panic: %v", cause)
		}
	}()
	if result.Err = ctx.Err(); result.Err == nil {
		result.Err = c.probe(ctx)
	}
	return result
}
