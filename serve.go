package main

import "errors"

func (p *parts) serve() (string, error) { return "", errors.New("serving is not wired yet") }

func (p *parts) serveUntilStopped() error {
	_, err := p.serve()
	return err
}
