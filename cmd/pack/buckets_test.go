package main

import (
	"bytes"
	"slices"
	"testing"
)

func TestOnlyTheFirstBucketOfEachFunctionIsKept(t *testing.T) {
	first := func(function uint32) []byte {
		return append(bucketsOf(function)[:bucketSize], make([]byte, bucketSize*(bucketsPerFunction-1))...)
	}
	memory := slices.Concat([]byte("before"), bucketsOf(0), bucketsOf(1), bucketsOf(2), bucketsOf(3), bucketsOf(9))
	blankSpareBuckets(memory)
	if want := slices.Concat([]byte("before"), first(0), first(1), first(2), first(3), bucketsOf(9)); !bytes.Equal(memory, want) {
		t.Errorf("got %v, want %v", memory, want)
	}
}
