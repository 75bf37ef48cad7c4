package transport

import "time"

// workerLife is how long a worker waits for more to do.
const workerLife = 2 * time.Second

// workers run jobs on goroutines whose stacks have already grown to what gqlgen
// needs. There are as many as there are jobs, so one that blocks delays no other.
type workers chan func()

func (w workers) run(job func()) {
	select {
	case w <- job:
	default:
		go w.work(job)
	}
}

func (w workers) work(job func()) {
	idle := time.NewTicker(workerLife)
	defer idle.Stop()
	job()
	for worked := true; ; {
		select {
		case job := <-w:
			job()
			worked = true
		case <-idle.C:
			if !worked {
				return
			}
			worked = false
		}
	}
}
