package pulsecheck

import (
	"context"
	"testing"
)

func TestPanicIsAFailure(t *testing.T) {
	s := New()
	s.Add("disk", func(context.Context) error { panic("full") })
	if got := s.Run(context.Background()); got[0].Err == nil {
		t.Fatal(got)
	}
}

func TestChecksOverlapAndKeepTheirOrder(t *testing.T) {
	s := New(WithLimit(2))
	started := make(chan struct{})
	s.Add("db", func(context.Context) error { <-started; return nil })
	s.Add("queue", func(context.Context) error { close(started); return nil })
	if got := s.Run(context.Background()); got[0].Name != "db" || got[1].Name != "queue" {
		t.Fatal(got)
	}
}
