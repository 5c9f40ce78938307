package pulsecheck

import "context"

type check struct {
	name  string
	probe func(context.Context) error
}

type Suite interface {
	Add(name string, probe func(context.Context) error)
	Run(ctx context.Context) []Result
}

type suite struct {
	checks []check
	limit  int
}

type Option func(*suite)

// WithLimit sets how many checks may run at once.
func WithLimit(n int) Option {
	return func(s *suite) { s.limit = n }
}

func New(options ...Option) Suite {
	s := &suite{limit: 4}
	for _, option := range options {
		option(s)
	}
	s.limit = max(s.limit, 1)
	return s
}

func (s *suite) Add(name string, probe func(context.Context) error) {
	s.checks = append(s.checks, check{name, probe})
}
