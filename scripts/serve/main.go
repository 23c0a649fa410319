// Serve builds the site into a temporary folder and serves it until Ctrl-C.
//
// Usage:
//
//	go run ./scripts/serve [-addr 127.0.0.1:8080]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"

	"earpiece/internal/dev/site"
	"earpiece/webmcp/catalog"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("serve: ")
	addr := flag.String("addr", "127.0.0.1:8080", "the `host:port` to listen on; port 0 picks a free one")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q: name the address with -addr HOST:PORT", flag.Arg(0))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// Ctrl-C also interrupts the compiler, which is no failure to report.
	if err := buildAndServe(ctx, *addr); err != nil && ctx.Err() == nil {
		log.Fatal(err)
	}
}

func buildAndServe(ctx context.Context, addr string) error {
	// Listen first, so that a taken port does not cost a whole build.
	listener, err := listen(addr)
	if err != nil {
		return err
	}
	defer listener.Close()

	dir, err := os.MkdirTemp("", "earpiece-site-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	fmt.Fprintln(os.Stderr, "Building...")
	if err := site.Build(dir, catalog.ConstantTools(), os.Stderr); err != nil {
		return err
	}
	fmt.Printf("Serving Earpiece at %s (Ctrl-C stops it)\n", pageURL(listener))
	context.AfterFunc(ctx, func() { listener.Close() })
	return http.Serve(listener, site.Handler(dir))
}

func listen(addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is already in use: choose another port with -addr, or port 0 for any free one", addr)
	}
	return listener, err
}

// pageURL says localhost for "every interface", because browsers offer WebMCP
// only in a secure context, which http://0.0.0.0 is not.
func pageURL(listener net.Listener) string {
	addr := listener.Addr().(*net.TCPAddr)
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", addr.Port)
	}
	return fmt.Sprintf("http://%s/", addr)
}
