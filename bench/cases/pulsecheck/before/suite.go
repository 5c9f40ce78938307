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
}

func New() Suite {
	return &suite{}
}

func (s *suite) Add(name string, probe func(context.Context) error) {
	s.checks = append(s.checks, check{name, probe})
}
