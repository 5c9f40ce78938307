package notekeep

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func sample() http.Handler {
	return Handler(NewStore(Note{ID: "n1", Owner: "ana", Text: "milk", Readers: []string{"bo"}}))
}

func call(h http.Handler, who, method, path, body string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, path, strings.NewReader(body))
	r.Header.Set("X-User", who)
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

func TestAccess(t *testing.T) {
	for _, c := range []struct {
		who, method string
		want        int
	}{{"bo", "GET", 200}, {"bo", "PUT", 403}, {"cy", "DELETE", 404}, {"ana", "DELETE", 204}} {
		if got := call(sample(), c.who, c.method, "/notes/n1", "").Code; got != c.want {
			t.Errorf("%s %s: got %d, want %d", c.who, c.method, got, c.want)
		}
	}
}
