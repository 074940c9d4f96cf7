package meeting

import (
	"slices"

	"pegderby/engine/core/dice"
	"pegderby/engine/core/ledger"
	"pegderby/engine/core/table"
	"pegderby/engine/internal/report"
	"pegderby/engine/track/race"
)

// Record is the record of a run of races without chips. Points are hundredths.
type Record struct {
	Game    string       `json:"game"`
	Players []string     `json:"players"`
	Races   []RaceRecord `json:"races"`
	// Wins counts the races on the present track; Totals and Faces count every roll.
	Wins      [race.Lanes]int             `json:"wins"`
	Totals    [race.Lanes]int             `json:"totals"`
	Faces     [dice.Sides][dice.Sides]int `json:"faces"`
	Trials    []TrialRecord               `json:"trials"`
	TakeBacks []report.TakeBack           `json:"takeBacks,omitempty"`
}

// RaceRecord is one race of a meeting. A seat is an index into its own Players, or -1 for nobody.
type RaceRecord struct {
	Format     Format            `json:"format"`
	Players    []string          `json:"players"`
	Lanes      race.Track        `json:"lanes"`
	Rolls      []RollRecord      `json:"rolls"`
	Scratched  []race.Horse      `json:"scratched"`
	Positions  [race.Lanes]int   `json:"positions"`
	Winner     race.Horse        `json:"winner"`
	Finishers  []race.Horse      `json:"finishers"`
	Picks      []race.Horse      `json:"picks"`
	Prediction *PredictionRecord `json:"prediction,omitempty"`
	Votes      [race.Lanes]int   `json:"votes"`
	Points     []ledger.Amount   `json:"points"`
	Scores     []ledger.Amount   `json:"scores"`
	Options    map[string]string `json:"options"`
}

// PredictionRecord is the answer given in a target race, and the right one once it is settled.
type PredictionRecord struct {
	Answer  int  `json:"answer"`
	Outcome *int `json:"outcome,omitempty"`
}

// TrialRecord is a batch of races that the app ran.
type TrialRecord struct {
	Lanes     race.Track      `json:"lanes"`
	Scratches int             `json:"scratches"`
	Wins      [race.Lanes]int `json:"wins"`
	Totals    [race.Lanes]int `json:"totals"`
}

// Record returns the public JSON record of the sealed races and the live one.
func (m *Meeting) Record(sealed []Result) []byte {
	now := m.Live.Now()
	return report.JSON(Record{
		Game: gameKind(now.Rules.Format), Players: table.Names(now.Players), Races: report.Each(append(slices.Clip(sealed), m.Result()), recordRace),
		Wins: now.Carry.Wins, Totals: now.Carry.Tally.Totals, Faces: now.Carry.Tally.Faces, TakeBacks: report.TakeBacks(m.Conduct),
		Trials: report.Each(m.Trials, func(trial Trial) TrialRecord {
			return TrialRecord{trial.Track, trial.Scratches, trial.Wins, trial.Rolls}
		}),
	})
}

func recordRace(result Result) RaceRecord {
	rules := result.Rules
	record := RaceRecord{
		Format: rules.Format, Players: report.Listed(result.Names), Lanes: rules.Track,
		Rolls:     report.Each(result.Throws, func(throw Throw) RollRecord { return RollRecord(throw) }),
		Scratched: result.Field.Lines[:rules.Scratches], Positions: result.Field.At,
		Winner: result.Winner(), Finishers: report.Listed(result.Finishers), Picks: report.Listed(result.Picks), Votes: result.Votes,
		Points: report.Listed(result.Points), Scores: report.Listed(result.Scores), Options: map[string]string{},
	}
	for _, option := range Options {
		if option.Applies(rules) {
			record.Options[option.Name] = option.Get(&rules)
		}
	}
	if prediction := result.Prediction; prediction.Made {
		if record.Prediction = (&PredictionRecord{Answer: prediction.Answer}); prediction.Settled {
			record.Prediction.Outcome = &prediction.Outcome
		}
	}
	return record
}

// RollRecord is one throw of the dice.
type RollRecord struct {
	Seat int       `json:"seat"`
	Dice dice.Roll `json:"dice"`
}
