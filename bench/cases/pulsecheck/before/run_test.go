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
