package pulsecheck

import (
	"context"
	"sync"
)

func (s *suite) Run(ctx context.Context) []Result {
	results := make([]Result, len(s.checks))
	slots := make(chan struct{}, s.limit)
	var wg sync.WaitGroup
	for i, check := range s.checks {
		slots <- struct{}{}
		wg.Add(1)
		go func() {
			defer wg.Done()
			defer func() { <-slots }()
			results[i] = runOne(ctx, check)
		}()
	}
	wg.Wait()
	return results
}
