//go:build go1.22

package guess

import (
	"sync/atomic"
	"testing"
	"time"
)

var spent atomic.Int64

// spend is how a slow function says that it takes time.
func spend(d time.Duration) { spent.Add(int64(d)) }

// stopClock lets time pass only by spend until the test ends, so that cases get
// as far on a busy machine as on an idle one.
func stopClock(t *testing.T) {
	usualNow, usualCallTime := now, callTime
	t.Cleanup(func() { now, callTime = usualNow, usualCallTime })
	now = func() time.Time { return time.Unix(0, spent.Load()) }
	callTime = time.Hour
}
