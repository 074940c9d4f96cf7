package scene

import (
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

var closeRace = Placings{{4, 0}, {8, 1. / 9}, {9, .25}}

// runnersOf returns the horses of a finish with the winner first, which is the reverse of the order in which they are drawn.
func runnersOf(frame Frame) []seenHorse {
	runners := horsesOf(frame)
	slices.Reverse(runners)
	return runners
}

func (h seenHorse) nose() float64 { return h.X + h.Width*noseX/horseWidth }

func TestAFinishKeepsItsOrderAndGapsInViewInAnyWindow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		view := Rect{10, 20, rapid.Float64Range(300, 2500).Draw(t, "width"), rapid.Float64Range(150, 1400).Draw(t, "height")}
		second := rapid.Float64Range(.07, .9).Draw(t, "second")
		placed := Placings{{12, 0}, {2, second}, {7, rapid.Float64Range(second+.07, 1).Draw(t, "third")}}
		picture := playing(Picture{}, RunIn{placed})
		during := time.Duration(rapid.Int64Range(0, int64(picture.Length-1)).Draw(t, "time"))
		for _, frame := range []Frame{frameAt(picture, Layout{Screen: view}, during), frameAt(Picture{Print: placed}, Layout{Print: view}, 0)} {
			runners := runnersOf(frame)
			for place, runner := range runners {
				if runner.horse != placed[place].Horse || !encloses(view, runner.Rect) {
					t.Fatalf("place %d is horse %d at %v", place, runner.horse, runner.Rect)
				}
				if place > 0 && (runner.Bottom() >= runners[place-1].Bottom() || runner.pose == runners[place-1].pose) {
					t.Fatalf("place %d is nearer than the one before, or in step with it", place)
				}
			}
			toSecond, toThird := runners[0].nose()-runners[1].nose(), runners[0].nose()-runners[2].nose()
			if toSecond <= 0 || !near(toThird/toSecond, placed[2].Behind/second) {
				t.Fatalf("the gaps are %v and %v", toSecond, toThird)
			}
		}
	})
}

func TestLevelHorsesAreStillSeenInOrder(t *testing.T) {
	runners := runnersOf(frameAt(Picture{Print: Placings{{7, 0}, {6, 0}, {9, 0}}}, Layout{Print: {0, 0, 1096, 440}}, 0))
	if runners[0].nose()-runners[1].nose() < 50 || runners[1].nose()-runners[2].nose() < 50 {
		t.Errorf("the noses are at %v, %v and %v", runners[0].nose(), runners[1].nose(), runners[2].nose())
	}
}

func TestARunawayWinsByClearLengths(t *testing.T) {
	for _, view := range []Rect{{0, 0, 1180, 820}, {0, 0, 390, 844}} {
		runners := runnersOf(frameAt(Picture{Print: Placings{{7, 0}, {6, .6}}}, Layout{Print: view}, 0))
		if daylight := runners[0].X - runners[1].Right(); len(runners) != 2 || daylight < runners[0].Width/2 {
			t.Errorf("in %v, %d horses have %.0f pixels between them", view, len(runners), daylight)
		}
	}
}

func TestTheRunInSlowsAndEndsWithTheNoseOnTheLine(t *testing.T) {
	layout := Layout{Screen: {0, 0, 1180, 820}, Plates: {10, 690, 1160, 120}}
	picture := playing(midRace(), RunIn{closeRace})
	toGo := func(now time.Duration) float64 {
		frame := frameAt(picture, layout, now)
		winner := runnersOf(frame)[0]
		if frame.Backdrop != nil || len(frame.Dice) > 0 || winner.Bottom() > layout[Plates].Y {
			t.Fatalf("at %v the table shows, or the winner is under the plates", now)
		}
		return spritesOf(postSheet, frame.Pieces)[0].Centre().X - winner.nose()
	}
	const step = 50 * time.Millisecond
	for now := step; now < picture.Length; now += step {
		if toGo(now) <= 0 || toGo(now) >= toGo(now-step) {
			t.Fatalf("at %v the winner has %v to go, after %v", now, toGo(now), toGo(now-step))
		}
	}
	// The page may be late in moving on to the photograph.
	end := picture.Length
	if pose := runnersOf(frameAt(picture, layout, end+step))[0].pose; !near(toGo(end+step), 0) || pose != fullStretch {
		t.Errorf("it ends %v from the line in pose %d", toGo(end), pose)
	}
	if fast, slow := toGo(2*time.Second)-toGo(2*time.Second+step), toGo(end-step); math.Abs(slow/fast-1./3) > .03 {
		t.Errorf("the last stretch is at %.2f of the speed", slow/fast)
	}
}

func TestThoseAcrossTheTableSeeTheSameFinishUpsideDown(t *testing.T) {
	near, far := Rect{0, 410, 1180, 410}, Rect{0, 0, 1180, 410}
	horses := horsesOf(frameAt(playing(Picture{}, RunIn{closeRace}), Layout{Screen: near, FarScreen: far}, time.Second))
	for i, upright := range horses[:3] {
		if turned := horses[i+3]; turned.Turn != math.Pi || turned.Pivot != far.Centre() || !encloses(turned.moved(0, 410), upright.Rect) {
			t.Errorf("horse %d is at %v, and opposite it is %+v", upright.horse, upright.Rect, turned.Mark)
		}
	}
}

func TestATallTableTurnsTheFinishToItsLongSides(t *testing.T) {
	picture := playing(Picture{}, RunIn{closeRace})
	wide := horsesOf(frameAt(picture, Layout{Screen: {0, 410, 1180, 410}, FarScreen: {0, 0, 1180, 410}}, time.Second))
	tall := horsesOf(frameAt(picture, Layout{Screen: {0, 0, 410, 1180}, FarScreen: {410, 0, 410, 1180}, Sideways: {0, 0, 820, 1180}}, time.Second))
	drawnAt := func(mark Mark) Point {
		sin, cos := math.Sincos(mark.Turn)
		x, y := mark.Centre().X-mark.Pivot.X, mark.Centre().Y-mark.Pivot.Y
		return mark.Pivot.moved(x*cos-y*sin, x*sin+y*cos)
	}
	if len(tall) != 6 {
		t.Fatalf("%d horses run", len(tall))
	}
	for i, horse := range tall {
		was, at := drawnAt(wide[i].Mark), drawnAt(horse.Mark)
		if !near(horse.Turn, wide[i].Turn+math.Pi/2) || !near(at.X, 820-was.Y) || !near(at.Y, was.X) {
			t.Errorf("horse %d is at %v, turned by %v, and on a wide table at %v", horse.horse, at, horse.Turn, was)
		}
	}
}

func TestThePhotoFlashesOnceAndNeverWhenCalm(t *testing.T) {
	layout := Layout{Print: {40, 30, 1096, 440}}
	for calm, want := range map[bool]int{false: 1, true: 0} {
		picture := playing(Picture{Print: closeRace, Calm: calm}, Photo{})
		flashes, before := 0, float32(0)
		for now := time.Duration(0); now <= picture.Length; now += 5 * time.Millisecond {
			var glare float32
			for _, mark := range frameAt(picture, layout, now).Pieces {
				if mark.Sheet == nil && mark.Upper == white.faded(float64(mark.Upper.A)) {
					glare += mark.Upper.A
				}
			}
			if glare > before {
				flashes++
			}
			before = glare
		}
		if flashes != want || before != 0 {
			t.Errorf("calm %v: %d flashes, leaving %v", calm, flashes, before)
		}
	}
}

func TestThePrintIsTheSharedPhotographWithOnlyTheWinnerInColour(t *testing.T) {
	view := Rect{0, 0, 1096, 440}
	printed, shared := frameAt(Picture{Print: closeRace}, Layout{Print: view}, 0), Photograph(closeRace, nil, view.Width, view.Height)
	tilt := PrintTilt
	if turn(shared.Pieces, tilt*degree, view.Centre()); !reflect.DeepEqual(printed.Pieces, shared.Pieces) {
		t.Error("the shared picture differs from the print")
	}
	for place, runner := range runnersOf(printed) {
		if runner.Sepia != (place > 0) {
			t.Errorf("place %d: sepia is %v", place, runner.Sepia)
		}
	}
}

func TestTheFinishIsAskedForOnceTheRaceIsOnAndNotBefore(t *testing.T) {
	soon := func(at int) []*Sheet {
		return frameAt(Picture{Board: LaneBoard{Lanes: []Lane{{Horse: 4, Length: 6, At: at}}}}, desk, 0).Soon
	}
	whole := Layout{Screen: {0, 0, 800, 600}, Print: {0, 0, 800, 300}}
	running, printed := frameAt(playing(Picture{}, RunIn{closeRace}), whole, 0), frameAt(Picture{Print: closeRace}, whole, 0)
	for _, mark := range append(running.Pieces, printed.Pieces...) {
		if mark.Sheet != nil && !slices.Contains(soon(1), mark.Sheet) {
			t.Errorf("%s is not asked for", mark.Sheet.Name)
		}
	}
	if slices.Contains(soon(0), largeInkSheet) || slices.Contains(soon(0), standSheet) {
		t.Error("the finish is asked for at the gate")
	}
}

func BenchmarkComposeRunIn(b *testing.B) {
	picture, layout := playing(Picture{}, RunIn{closeRace}), Layout{Screen: {0, 410, 1180, 410}, FarScreen: {0, 0, 1180, 410}}
	var frame Frame
	for b.Loop() {
		frame.Compose(picture, layout, picture.Length/2)
	}
}
