package transport

import "time"

// workerLife is how often idle workers are sent home.
const workerLife = 2 * time.Second

// workers run jobs on goroutines whose stacks have already grown to what gqlgen
// needs. There are as many as there are jobs, so one that blocks delays no other.
type workers chan func()

func (w workers) run(job func()) {
	if !w.offer(job) {
		go func() {
			for ; job != nil; job = <-w {
				job()
			}
		}()
	}
}

// offer hands a job to an idle worker, if there is one.
func (w workers) offer(job func()) bool {
	select {
	case w <- job:
		return true
	default:
		return false
	}
}

func (w workers) dismissIdle(until <-chan struct{}) {
	for tick := time.Tick(workerLife); ; {
		select {
		case <-tick:
			for w.offer(nil) {
				continue
			}
		case <-until:
			return
		}
	}
}
