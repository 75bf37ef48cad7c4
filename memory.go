package main

import (
	"context"
	"os"
	"runtime/debug"
	runtimemetrics "runtime/metrics"
	"time"
)

const (
	// gqlgen makes much short-lived garbage, and with a small heap Go would collect
	// it a hundred times a second. This much may gather between collections.
	garbageRoom = 48 << 20
	// Garbage among new connections leaves their memory full of holes for as long as they
	// stay. So while more than surge arrive in a second, it is collected sooner.
	surge        = 100
	surgePercent = 50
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
	var wereConnected int
	for tick := time.Tick(time.Second); ; {
		runtimemetrics.Read(samples)
		live, allocated := samples[0].Value.Uint64()+samples[2].Value.Uint64(), samples[1].Value.Uint64()
		connected := connections()
		if connected > wereConnected+surge {
			debug.SetGCPercent(surgePercent)
		} else {
			// Go's smallest heap is 4 MiB times the percentage.
			debug.SetGCPercent(int(max(100, 100*garbageRoom/max(live, 4<<20))))
		}
		if allocated-atLastTick < quietBytes && allocated-atLastFreeing > worthFreeing {
			debug.FreeOSMemory()
			atLastFreeing = allocated
		}
		atLastTick, wereConnected = allocated, connected
		select {
		case <-tick:
		case <-ctx.Done():
			return
		}
	}
}
