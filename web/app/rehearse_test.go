package app_test

import (
	"testing"

	"pegderby/web/app"
)

// The rehearsal's device has only the methods that it is known to need, and panics at any other.
func TestTheRehearsalGetsAsFarAsARoll(t *testing.T) {
	if game := app.Rehearse().Playing(); game == nil || !game.CanUndo() {
		t.Errorf("it ended without a roll at the table: %T", game)
	}
}
