package api

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/url"

	"cardroom/domain/game"
)

// unreachable words a failure of the network. One of a rare kind keeps the system's words.
func (c Client) unreachable(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	_, unnamed := errors.AsType[*net.DNSError](err)
	certificate, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	// The numbers of errors differ between systems, and the names of operations do not.
	var operation string
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		operation = failed.Op
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return game.Refuse(Unreachable, "terminal.silent", "server", c.Server)
	case unnamed:
		return game.Refuse(Unreachable, "terminal.no-such-host", "server", c.Server)
	case untrusted:
		return game.Refuse(Unreachable, "terminal.untrusted", "server", c.Server, "reason", game.Printable(certificate.Err.Error()))
	case operation == "dial":
		return game.Refuse(Unreachable, "terminal.not-listening", "server", c.Server)
	case operation == "read" || operation == "write" || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return game.Refuse(Unreachable, "terminal.cut-off", "server", c.Server)
	}
	return game.Refuse(Unreachable, "terminal.unreachable", "server", c.Server, "reason", game.Printable(err.Error()))
}
