package gcpace

import "testing"

func TestGrowthPercent(t *testing.T) {
	for liveMiB, want := range map[uint64]int{0: 350, 7: 200, 20: 100, 56: 50, 1000: 40} {
		if got := growthPercent(liveMiB << 20); got != want {
			t.Errorf("with %d MiB live the heap may grow by %d%%, want %d%%", liveMiB, got, want)
		}
	}
}
