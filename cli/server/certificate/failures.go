package certificate

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net/url"

	"github.com/mholt/acmez/v3/acme"
	"go.uber.org/zap/zapcore"
)

// failureLog passes certmagic's errors to the server's log, each once.
type failureLog struct{ log *slog.Logger }

func (failureLog) Enabled(level zapcore.Level) bool    { return level >= zapcore.ErrorLevel }
func (f failureLog) With([]zapcore.Field) zapcore.Core { return f }
func (failureLog) Sync() error                         { return nil }

func (f failureLog) Check(entry zapcore.Entry, checked *zapcore.CheckedEntry) *zapcore.CheckedEntry {
	if !f.Enabled(entry.Level) {
		return checked
	}
	return checked.AddCore(entry, f)
}

func (f failureLog) Write(entry zapcore.Entry, fields []zapcore.Field) error {
	var err error
	values := zapcore.NewMapObjectEncoder()
	for _, field := range fields {
		field.AddTo(values)
		if field.Type == zapcore.ErrorType {
			err = field.Interface.(error)
		}
	}
	switch {
	case errors.Is(err, context.Canceled): // The server is stopping.
	case entry.Message == "could not get certificate from issuer": // "will retry" follows, with the same error.
	case entry.Message == "will retry":
		f.log.Error("cannot get a certificate: "+advice(err), "error", err, "retry_in", values.Fields["retrying_in"])
	default:
		f.log.Error("cannot keep the certificate", "step", entry.Message, "error", err)
	}
	return nil
}

// advice says what an operator can do about a failure.
func advice(err error) string {
	if problem, ok := errors.AsType[acme.Problem](err); ok {
		switch problem.Type {
		case acme.ProblemTypeDNS:
			return "the authority cannot look the domain up. Give it an A or AAAA record with this machine's public address"
		case acme.ProblemTypeConnection:
			return "the authority cannot reach this server. Check the domain's A and AAAA records, and let ports 80 and 443 in from the internet"
		case acme.ProblemTypeUnauthorized, acme.ProblemTypeTLS, acme.ProblemTypeIncorrectResponse:
			return "the authority reached another server. Check the domain's A and AAAA records, and where ports 80 and 443 lead"
		case acme.ProblemTypeRateLimited:
			return "the authority has been asked too often. Leave the server running, and it asks again later"
		}
		return "the authority refused"
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return "this machine does not trust the authority. Check its clock, or name a private authority's root with --acme-root"
	}
	if _, ok := errors.AsType[*url.Error](err); ok {
		return "this server cannot reach the authority. Check its way out to the internet, and --acme-directory"
	}
	return "the attempt failed"
}
