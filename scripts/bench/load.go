package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"sync"

	"earpiece/internal/dev/browser"
	"earpiece/internal/dev/site"
)

// coldTimes are milliseconds since navigation began, by program.
type coldTimes struct{ listed, answered map[string][]float64 }

func measureLoad(r *rig) ([]row, error) {
	direct, err := loadCold(r.server.URL, 7, 0)
	if err != nil {
		return nil, err
	}
	host := httptest.NewServer(gzipped(r.dir))
	defer host.Close()
	if _, err := loadCold(host.URL, 1, 0); err != nil { // so that the host has compressed every file
		return nil, err
	}
	throttled, err := loadCold(host.URL, 3, 20e6)
	if err != nil {
		return nil, err
	}
	gameSize, err := site.GzippedSize(filepath.Join(r.dir, game))
	emptySize, emptyErr := site.GzippedSize(filepath.Join(r.dir, empty))

	plain := func(times map[string][]float64) baseline { return baseline{emptyName, median(times[empty]), "ms"} }
	return []row{
		plain(direct.listed).times(0.2, "First tools listed, cold", median(direct.listed[game])),
		plain(direct.answered).times(1, "First answer from the engine, cold", median(direct.answered[game])),
		plain(throttled.answered).beside("The same at 20 Mbit/s", median(throttled.answered[game])),
		baseline{emptyName, float64(emptySize) / 1e6, "MB"}.under(5.5, "Download, gzipped", float64(gameSize)/1e6),
	}, cmp.Or(err, emptyErr)
}

// loadCold loads the two programs by turns, each time in a new browser. A rate of 0 is no limit.
func loadCold(host string, loads int, bitsPerSecond float64) (coldTimes, error) {
	all := coldTimes{map[string][]float64{}, map[string][]float64{}}
	for range loads {
		for _, program := range []string{game, empty} {
			var times struct{ Listed, Answered float64 }
			err := inNewBrowser(func(page *browser.Page) error {
				if bitsPerSecond > 0 {
					if err := page.Throttle(bitsPerSecond); err != nil {
						return err
					}
				}
				return cmp.Or(page.Open(host+"/"+program+"/?cold"), page.Eval("probe.coldStart", &times))
			})
			if err != nil {
				return all, err
			}
			all.listed[program] = append(all.listed[program], times.Listed)
			all.answered[program] = append(all.answered[program], times.Answered)
		}
	}
	return all, nil
}

// gzipped serves dir as a real host would, and compresses each file once.
func gzipped(dir string) http.HandlerFunc {
	var cache sync.Map
	return func(w http.ResponseWriter, r *http.Request) {
		name := path.Clean(r.URL.Path)
		if path.Ext(name) == "" {
			name += "/index.html"
		}
		body, cached := cache.Load(name)
		if !cached {
			content, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				http.NotFound(w, r)
				return
			}
			body = compress(content)
			cache.Store(name, body)
		}
		w.Header().Set("Content-Encoding", "gzip")
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		w.Write(body.([]byte))
	}
}

func compress(content []byte) []byte {
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	w.Write(content) // A bytes.Buffer never fails.
	w.Close()
	return compressed.Bytes()
}
