package paint

import (
	"errors"
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pegderby/render/scene"
)

// notingStage hands out its jobs one to a call, and notes what the game asks of it and of its sprites.
type notingStage struct {
	jobs    []scene.Job
	blocked bool
	decoded map[string]bool
	strips  int
	broken  error
}

func (s *notingStage) Next(mayBlock bool) (job scene.Job) {
	if s.blocked = len(s.jobs) == 0 && mayBlock; len(s.jobs) > 0 {
		job, s.jobs = s.jobs[0], s.jobs[1:]
	}
	return job
}

func (*notingStage) Drawn()         {}
func (*notingStage) Release(string) {}

func (s *notingStage) Decode(name string) bool {
	s.decoded[name] = true
	return true
}

func (s *notingStage) Read(name string, _ image.Point, _ int, _ []byte) error {
	s.decoded[name] = true
	s.strips++
	return s.broken
}

// show updates the game until it would block, and returns how many strips each update loaded.
func (s *notingStage) show(t *testing.T, g *game, picture scene.Picture) (strips []int) {
	whole := scene.Rect{Width: 800, Height: 500}
	frame := &scene.Frame{}
	frame.Compose(picture, scene.Layout{scene.Bed: whole, scene.Lanes: whole, scene.Print: whole, scene.Gate: {Width: 20, Height: 9}, scene.Finish: {X: 700, Width: 30, Height: 9}}, 0)
	for s.jobs, s.blocked = []scene.Job{{Frame: frame, Ratio: 1}}, false; !s.blocked; strips = append(strips, s.strips) {
		s.strips = 0
		if err := g.Update(); err != nil {
			t.Fatal(err)
		}
	}
	return strips
}

func TestNothingIsSetUpUntilItIsWantedAndTheFinishLoadsAStripAtATime(t *testing.T) {
	stage := &notingStage{decoded: map[string]bool{}}
	g := newGame(stage, stage)
	if stage.show(t, g, scene.Picture{}); g.painter != nil || len(stage.decoded) > 0 {
		t.Errorf("an empty page set up a painter, or decoded %v", stage.decoded)
	}
	at := func(hole int) scene.Picture {
		return scene.Picture{Board: scene.LaneBoard{Lanes: []scene.Lane{{Horse: 4, Length: 6, At: hole}}}}
	}
	if stage.show(t, g, at(0)); !stage.decoded["horse-ink"] || stage.decoded["knights"] || stage.decoded["chips"] || stage.decoded["course-stand"] {
		t.Errorf("a board at the start decoded %v", stage.decoded)
	}
	if strips := stage.show(t, g, at(1)); strips[0] != 0 || slices.Max(strips) != 1 || !stage.decoded["course-stand"] {
		t.Errorf("the first move loaded %v strips in its frames, of which the first has drawing to do", strips)
	}
	if strips := stage.show(t, g, scene.Picture{Print: scene.Placings{{Horse: 4}}}); slices.Max(strips) != 0 {
		t.Errorf("the photograph still had to load %v strips", strips)
	}
}

func TestASheetThatCannotBeReadStopsTheGame(t *testing.T) {
	stage := &notingStage{decoded: map[string]bool{}, broken: errors.New("damaged")}
	stage.jobs = []scene.Job{{Frame: scene.Photograph(scene.Placings{{Horse: 4}}, nil, 800, 300), Ratio: 1}}
	g := newGame(stage, stage)
	var err error
	for err == nil && !stage.blocked {
		err = g.Update()
	}
	if !errors.Is(err, stage.broken) {
		t.Errorf("the game ended with %v", err)
	}
}

// A table can be opened, or a picture asked for, before the canvas has drawn anything.
func TestTheFirstJobNeedNotBeAnEmptyPage(t *testing.T) {
	photo, screen := scene.Photograph(scene.Placings{{Horse: 4}}, nil, 800, 300), ebiten.NewImage(800, 300)
	stage := &notingStage{decoded: map[string]bool{}, jobs: []scene.Job{{Frame: photo, Ratio: 1}}}
	g := newGame(stage, stage)
	for !stage.blocked {
		if err := g.Update(); err != nil {
			t.Fatal(err)
		}
		g.DrawFinalScreen(screen, nil, ebiten.GeoM{})
	}
	if g.shown.Frame != photo {
		t.Error("the photograph was never shown")
	}
}
