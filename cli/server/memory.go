package server

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	runtimemetrics "runtime/metrics"
	"time"
)

const (
	// gqlgen makes much short-lived garbage, and with a small heap Go would collect
	// it a hundred times a second. This much may gather between collections.
	garbageRoom = 48 << 20
	// A large heap may gather half as much again.
	leastPercent = 50
	// Garbage among new connections leaves their memory full of holes for as long as they
	// stay. So while more than surge arrive in a second, it is collected sooner.
	surge = 100
	// A server that allocates less than quietBytes in a second is quiet. It then
	// gives back what it has no use for, if it has allocated worthFreeing since it last did.
	quietBytes   = 2 << 20
	worthFreeing = 16 << 20
)

// tendMemory trades memory for speed only while the server is busy. An operator who sets GOGC decides instead.
func tendMemory(ctx context.Context, connections func() int) {
	if os.Getenv("GOGC") != "" {
		return
	}
	samples := []runtimemetrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	var atLastTick, atLastFreeing uint64
	var wereConnected, percent int
	surging := false
	for tick, collected := time.Tick(time.Second), nextCollection(); ; {
		runtimemetrics.Read(samples)
		live := samples[0].Value.Uint64() + samples[2].Value.Uint64()
		// Go's smallest heap is 4 MiB times the percentage.
		wanted := int(max(leastPercent, 100*garbageRoom/max(live, 4<<20)))
		if surging {
			wanted = leastPercent
		}
		// Setting it stops the world, so a small change is not worth it.
		if 10*max(wanted-percent, percent-wanted) > percent {
			percent = wanted
			debug.SetGCPercent(percent)
		}
		select {
		// A percentage that suits a small heap would let one that has just grown take many times as much.
		case <-collected:
			collected = nextCollection()
		case <-tick:
			runtimemetrics.Read(samples)
			allocated, connected := samples[1].Value.Uint64(), connections()
			if allocated-atLastTick < quietBytes && allocated-atLastFreeing > worthFreeing {
				debug.FreeOSMemory()
				atLastFreeing = allocated
			}
			surging = connected > wereConnected+surge
			atLastTick, wereConnected = allocated, connected
		case <-ctx.Done():
			return
		}
	}
}

// nextCollection is closed after the next collection of garbage.
func nextCollection() <-chan struct{} {
	collected := make(chan struct{})
	runtime.AddCleanup(new(*int), func(collected chan struct{}) { close(collected) }, collected)
	return collected
}
