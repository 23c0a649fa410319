package firefox

import (
	"bufio"
	"crypto/rand"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"net/http"
)

// The parts of a frame's first two bytes, from RFC 6455.
const (
	finalBit, opcodeBits           = 0x80, 0x0f
	maskBit, lengthBits            = 0x80, 0x7f
	moreOpcode, textOpcode         = 0, 1
	twoByteLength, eightByteLength = 126, 127
)

// A socket is as much of a WebSocket client as BiDi on loopback needs: text, and no extensions.
type socket struct {
	conn   net.Conn
	reader *bufio.Reader
}

func dial(host, path string) (*socket, error) {
	conn, err := net.DialTimeout("tcp", host, timeout)
	if err != nil {
		return nil, err
	}
	s := &socket{conn, bufio.NewReader(conn)}
	if err := s.upgrade(host, path); err != nil {
		conn.Close()
		return nil, err
	}
	return s, nil
}

func (s *socket) upgrade(host, path string) error {
	key := base64.StdEncoding.EncodeToString([]byte(rand.Text()[:16]))
	_, err := fmt.Fprintf(s.conn, "GET %s HTTP/1.1\r\nHost: %s\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"+
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: %s\r\n\r\n", path, host, key)
	if err != nil {
		return err
	}
	response, err := http.ReadResponse(s.reader, nil)
	if err == nil && response.StatusCode != http.StatusSwitchingProtocols {
		return fmt.Errorf("the WebSocket was refused with %s", response.Status)
	}
	return err
}

func (s *socket) write(text []byte) error {
	frame := []byte{finalBit | textOpcode}
	switch n := len(text); {
	case n < twoByteLength:
		frame = append(frame, maskBit|byte(n))
	case n < 1<<16:
		frame = binary.BigEndian.AppendUint16(append(frame, maskBit|twoByteLength), uint16(n))
	default:
		frame = binary.BigEndian.AppendUint64(append(frame, maskBit|eightByteLength), uint64(n))
	}
	mask := []byte(rand.Text()[:4])
	frame = append(frame, mask...)
	for i, b := range text {
		frame = append(frame, b^mask[i%len(mask)])
	}
	_, err := s.conn.Write(frame)
	return err
}

func (s *socket) read() (text []byte, err error) {
	for final := false; !final; {
		var head [2]byte
		if _, err := io.ReadFull(s.reader, head[:]); err != nil {
			return nil, err
		}
		if opcode := head[0] & opcodeBits; opcode != textOpcode && opcode != moreOpcode {
			return nil, fmt.Errorf("the WebSocket sent the opcode %d instead of text", opcode)
		}
		payload, err := s.readPayload(head[1] & lengthBits)
		if err != nil {
			return nil, err
		}
		text, final = append(text, payload...), head[0]&finalBit != 0
	}
	return text, nil
}

func (s *socket) readPayload(shortLength byte) ([]byte, error) {
	length := [8]byte{7: shortLength}
	extra := map[byte]int{twoByteLength: 2, eightByteLength: 8}[shortLength]
	if _, err := io.ReadFull(s.reader, length[len(length)-extra:]); err != nil {
		return nil, err
	}
	payload := make([]byte, binary.BigEndian.Uint64(length[:]))
	_, err := io.ReadFull(s.reader, payload)
	return payload, err
}
