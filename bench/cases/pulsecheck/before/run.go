package pulsecheck

import "context"

func (s *suite) Run(ctx context.Context) []Result {
	results := []Result{}
	for _, check := range s.checks {
		results = append(results, runOne(ctx, check))
	}
	return results
}
