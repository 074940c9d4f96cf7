package paint

import (
	"image"
	"testing"

	"pegderby/render/scene"
)

// notingStage writes down what the game asks of it: n for the next frame, and p for a pause.
type notingStage struct {
	asked   string
	awaited bool
}

func (s *notingStage) Next() (*scene.Frame, float64) {
	s.asked += "n"
	return &scene.Frame{}, 1
}

func (s *notingStage) Pause() bool {
	s.asked += "p"
	return s.awaited
}

func (*notingStage) Drawn() {}

func TestEachStepOfSetUpFollowsAPauseAndOnlyTheNeededOnesDelayAFrame(t *testing.T) {
	// Two frames come first; then two steps for each of three shaders and one for the wood, which a frame needs; then two sheets, which it may not.
	for awaited, want := range map[bool]string{false: "nn ppppppp pp n", true: "nn ppppppp pnpn n"} {
		art := Art{}
		for _, name := range []string{mapleName, "chips", "gate"} {
			art[name] = image.NewNRGBA(image.Rect(0, 0, 8, 8))
		}
		stage := &notingStage{awaited: awaited}
		g := &game{sprites: art, stage: stage}
		for _, updates := range []int{2, 7, 2, 1} {
			for range updates {
				if err := g.Update(); err != nil {
					t.Fatal(err)
				}
			}
			stage.asked += " "
		}
		if stage.asked != want+" " {
			t.Errorf("awaited %v: asked for %q, want %q", awaited, stage.asked, want)
		}
	}
}
