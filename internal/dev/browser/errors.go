package browser

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
)

// Errors returns what the console has shown in red since the launch: calls of
// console.error, uncaught exceptions, and the browser's own errors, such as a
// failed request or a breach of the content security policy.
func (p *Page) Errors() []string {
	p.errors.mu.Lock()
	defer p.errors.mu.Unlock()
	return slices.Clone(p.errors.messages)
}

type errorLog struct {
	mu       sync.Mutex
	messages []string
}

// note keeps the DevTools events that are errors. As a listener, unlike
// chromedp.Console, it sees an error before the command that caused it returns.
func (l *errorLog) note(event any) {
	switch e := event.(type) {
	case *runtime.EventConsoleAPICalled:
		if e.Type == runtime.ConsoleAPICalledTypeError {
			l.add(describe(e.Args...))
		}
	case *runtime.EventExceptionThrown:
		l.add(e.ExceptionDetails.Text + " " + describe(e.ExceptionDetails.Exception))
	case *log.EventEntryAdded:
		if e.Entry.Level == log.EntryLevelError {
			l.add(e.Entry.Text + " " + e.Entry.URL)
		}
	}
}

func (l *errorLog) add(message string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.messages = append(l.messages, strings.TrimSpace(message))
}

// describe words JavaScript values much as the console does.
func describe(values ...*runtime.RemoteObject) string {
	var words []string
	for _, value := range values {
		if value == nil {
			continue
		}
		var text string
		if json.Unmarshal(value.Value, &text) != nil {
			text = cmp.Or(value.Description, string(value.Value), string(value.Type))
		}
		words = append(words, text)
	}
	return strings.Join(words, " ")
}
