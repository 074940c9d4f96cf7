package main

import (
	"bytes"
	"encoding/binary"
)

// The layout of findfunctab, by which Go's runtime finds the function at an address.
const (
	bucketSize         = 20
	bucketsPerFunction = 16
)

// blankSpareBuckets clears a fifth of a program. The linker gives each function sixteen equal
// buckets, of which the runtime reads only the first in WebAssembly. A bucket is just where
// a search starts, so a blank one could only be slow. Other tables are left as they are.
func blankSpareBuckets(memory []byte) {
	at := bytes.Index(memory, append(bucketsOf(1), bucketsOf(2)...))
	for function := uint32(1); at >= 0 && bytes.HasPrefix(memory[at:], bucketsOf(function)); function++ {
		next := at + bucketSize*bucketsPerFunction
		clear(memory[at+bucketSize : next])
		at = next
	}
}

func bucketsOf(function uint32) []byte {
	bucket := make([]byte, bucketSize)
	binary.LittleEndian.PutUint32(bucket, function)
	return bytes.Repeat(bucket, bucketsPerFunction)
}
