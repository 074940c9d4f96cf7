// Package scene is pure geometry and timing: a picture, a layout and a time
// give what to draw. It knows no rules and does not import Ebiten.
package scene

import (
	"strconv"
	"time"
)

// Picture is what the canvas should show. Its pieces stand as they will once
// the motion is over; the motion says how they get there.
type Picture struct {
	// Board is nil on a screen without one.
	Board Board
	// Dice are the faces lying in the tray: none to three.
	Dice []int
	// Throw varies how the dice tumble and lie. The same number gives the same throw.
	Throw int
	// Pot and Jackpot are in whole chips.
	Pot, Jackpot int
	// Spotlight picks out lanes of the board. The canvas fades from one spotlight to the next by itself.
	Spotlight Spotlight
	// Print is the photograph of a finish. While the page has a Print spot, it is drawn instead of the table.
	Print Placings
	Looks Looks

	// Motion is nil on a still table. It runs for Length from Start, which may
	// be shorter than its own Duration when the table is in a hurry.
	Motion        Motion
	Start, Length time.Duration
	// Calm asks for reduced motion: a fade in place of each movement.
	Calm bool

	fadingFrom  lighting
	fadingUntil time.Duration
}

// Moving reports whether the picture's motion, or the fade of its spotlight, has yet to end.
func (p Picture) Moving(now time.Duration) bool { return p.inMotion(now) || now < p.fadingUntil }

func (p Picture) inMotion(now time.Duration) bool { return p.Motion != nil && now < p.Start+p.Length }

// Board is the board of some game.
type Board interface {
	// compose sets the frame's backdrop and adds the board's pieces.
	compose(frame *Frame, layout Layout, now instant)
}

// Spot names a placeholder element of the page, by its data-spot attribute.
// CSS lays the page out and the canvas draws into the measured rectangles.
type Spot string

const (
	// Bed is the maple bed inside the board's frame.
	Bed Spot = "bed"
	// Lanes is the part of the bed below its headings: a row for each lane.
	Lanes Spot = "lanes"
	// Gate and Finish are the starting gate and the chequered strip. Only
	// their left and right edges count.
	Gate   Spot = "gate"
	Finish Spot = "finish"
	// Tray is the felt on which the dice lie.
	Tray Spot = "tray"
	// Thrower is the button from which the dice are thrown.
	Thrower Spot = "thrower"
	// Pot and Jackpot are where those pools' chips are stacked.
	Pot     Spot = "pot"
	Jackpot Spot = "jackpot"
	// Screen is filled by a run-in, and Print by the photograph, tilted by PrintTilt about its centre.
	Screen Spot = "screen"
	Print  Spot = "print"
	// Plates is what the page lays over the foot of the Screen, which the horses keep clear of.
	Plates Spot = "plates"
	// FarScreen and FarPrint show the same upside down, for those across a table.
	FarScreen Spot = "far-screen"
	FarPrint  Spot = "far-print"
	// Sideways, if the page has it, is a quarter turn clockwise of those five about its centre.
	Sideways Spot = "sideways"
)

// Line is the heading of a scratch line, counted from 0. Its holes lie below its centre.
func Line(line int) Spot { return Spot("line:" + strconv.Itoa(line)) }

// Seat is where a player's chips fly from and to.
func Seat(seat int) Spot { return Spot("seat:" + strconv.Itoa(seat)) }

// Layout is where the page has put each spot. What has no spot is not drawn.
type Layout map[Spot]Rect
