// Package firefox drives a headless Firefox by WebDriver BiDi, for the smoke test.
package firefox

import (
	"bufio"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// timeout is how long the launch, and then each command, may take.
const timeout = time.Minute

//go:embed user.js
var preferences []byte

// ErrNotInstalled is the error from [Find] when no Firefox is on PATH.
var ErrNotInstalled = errors.New("no Firefox on PATH: install one (on Debian, apt-get install firefox-esr)")

// Find returns the path of the first Firefox on PATH.
func Find() (string, error) {
	for _, name := range []string{"firefox-esr", "firefox"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", ErrNotInstalled
}

// Launch starts a browser with one blank tab, and makes its profile in an empty folder.
func Launch(profile string) (*Page, error) {
	program, err := Find()
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(filepath.Join(profile, "user.js"), preferences, 0o600); err != nil {
		return nil, err
	}
	ctx, kill := context.WithCancel(context.Background())
	flags := []string{"--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"}
	p := &Page{kill: kill, process: exec.CommandContext(ctx, program, flags...)}
	p.process.Env = append(os.Environ(), "HOME="+profile, "MOZ_CRASHREPORTER_DISABLE=1")
	if err := p.start(); err != nil {
		p.stop()
		return nil, fmt.Errorf("launching %s: %w", program, err)
	}
	return p, nil
}

func (p *Page) start() error {
	output, err := p.process.StderrPipe()
	if err != nil {
		return err
	}
	if err := p.process.Start(); err != nil {
		return err
	}
	defer time.AfterFunc(timeout, p.kill).Stop()
	host, err := listeningOn(output)
	if err != nil {
		return err
	}
	go io.Copy(io.Discard, output) // A full pipe would stop the browser.
	dialer := websocket.Dialer{HandshakeTimeout: timeout}
	p.socket, _, err = dialer.Dial("ws://"+host+"/session", nil)
	if err != nil {
		return err
	}
	return p.openSession()
}

// listeningOn reads the browser's output until it names its port, which is on loopback.
func listeningOn(output io.Reader) (host string, err error) {
	var said []string
	for lines := bufio.NewScanner(output); lines.Scan(); said = append(said, lines.Text()) {
		if host, found := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on ws://"); found {
			return host, nil
		}
	}
	return "", fmt.Errorf("it ended without listening, and said %q", said)
}

// Close ends the browser, and waits until it has let go of its profile.
func (p *Page) Close() error {
	err := p.command("browser.close", object{}, nil)
	if err == nil {
		defer time.AfterFunc(timeout, p.kill).Stop()
		err = p.process.Wait()
	}
	p.stop()
	return err
}

func (p *Page) stop() {
	p.kill()
	p.process.Wait() // Its error only says that it was killed, or had ended already.
	if p.socket != nil {
		p.socket.Close()
	}
}
