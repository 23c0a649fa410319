package tests

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"testing"
)

// An mcpClient speaks the Model Context Protocol to a server on its standard streams.
type mcpClient struct {
	requests *json.Encoder
	replies  *json.Decoder
	lastID   int
}

// connect starts a server, which ends with the test, and shakes hands with it.
func connect(t *testing.T, server *exec.Cmd) *mcpClient {
	t.Helper()
	stdin, err := server.StdinPipe()
	check(t, err)
	stdout, err := server.StdoutPipe()
	check(t, err)
	server.Cancel = stdin.Close // This is how the protocol asks a server to stop.
	check(t, server.Start())
	t.Cleanup(func() { server.Wait() }) // Its error only says that the test's context has ended.

	c := &mcpClient{requests: json.NewEncoder(stdin), replies: json.NewDecoder(stdout)}
	hello := args{"protocolVersion": "2025-06-18", "capabilities": args{}, "clientInfo": args{"name": "earpiece-tests", "version": "1"}}
	check(t, c.request("initialize", hello, new(any)))
	check(t, c.requests.Encode(args{"jsonrpc": "2.0", "method": "notifications/initialized"}))
	return c
}

func (c *mcpClient) request(method string, params args, result any) error {
	c.lastID++
	if err := c.requests.Encode(args{"jsonrpc": "2.0", "id": c.lastID, "method": method, "params": params}); err != nil {
		return fmt.Errorf("sending %s: %w", method, err)
	}
	for {
		var reply struct {
			ID            int
			Method        string
			Result, Error json.RawMessage
		}
		switch err := c.replies.Decode(&reply); {
		case err != nil:
			return fmt.Errorf("awaiting %s: %w", method, err)
		case reply.Method != "" || reply.ID != c.lastID: // The server's own notifications.
		case reply.Error != nil:
			return fmt.Errorf("%s failed: %s", method, reply.Error)
		default:
			return json.Unmarshal(reply.Result, result)
		}
	}
}

// callTool returns the text that one of the server's tools gives a model.
func (c *mcpClient) callTool(name string, arguments args) (text string, err error) {
	var result struct {
		Content []struct{ Text string }
		IsError bool
	}
	if err := c.request("tools/call", args{"name": name, "arguments": arguments}, &result); err != nil {
		return "", err
	}
	for _, part := range result.Content {
		text += part.Text
	}
	if result.IsError {
		return "", fmt.Errorf("%s failed: %s", name, text)
	}
	return text, nil
}
