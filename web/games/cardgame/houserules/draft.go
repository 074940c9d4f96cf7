package houserules

import (
	"strconv"

	"pegderby/engine/core/ledger"
	"pegderby/engine/core/option"
	"pegderby/engine/games/cardgame/house"
	"pegderby/engine/track/race"
)

// draft is the rules as the form holds them. An option that is written as one
// value, such as the fees, is asked as several plain questions.
type draft struct {
	house.Rules
	feeShape feeShape
}

type feeShape string

const (
	rising  feeShape = "rising"
	flat    feeShape = "flat"
	eachFee feeShape = "each"
)

func newDraft(rules house.Rules) draft {
	for _, shape := range []feeShape{rising, flat} {
		if shape.fees(rules.Fees.Amounts[0], rules.Fees.Lines) == rules.Fees {
			return draft{rules, shape}
		}
	}
	return draft{rules, eachFee}
}

func (s feeShape) fees(base ledger.Amount, lines int) house.Fees {
	if s == flat {
		return house.FlatFees(base, lines)
	}
	return house.RisingFees(base, lines)
}

// reshapeFees gives the fees their shape. Fees entered one by one stay as they are.
func (d *draft) reshapeFees(base ledger.Amount, lines int) error {
	fees := d.feeShape.fees(base, lines)
	if d.feeShape == eachFee {
		copy(fees.Amounts[:min(lines, d.Fees.Lines)], d.Fees.Amounts[:])
	}
	return d.set("fees", fees.String())
}

func (d *draft) baseFee() ledger.Amount {
	if d.Fees.Lines == 0 {
		return ledger.Chip
	}
	return d.Fees.Amounts[0]
}

// set goes through the engine's option, which holds the limits.
func (d *draft) set(name, value string) (err error) {
	d.Rules, err = house.Options.With(d.Rules, option.Setting{Name: name, Value: value})
	return err
}

type question = option.Option[draft]

// questions is the form's own options, then the engine's. The first of a name is the one used.
var questions = append(append(feeQuestions(), nightQuestions()...), engineQuestions()...)

func engineQuestions() []question {
	var lifted []question
	for _, opt := range house.Options {
		lifted = append(lifted, option.Within(opt, func(d *draft) *house.Rules { return &d.Rules }))
	}
	return lifted
}

func feeQuestions() []question {
	questions := []question{
		{
			Name: "fees", Values: []string{"0", "1", "2", "3", "4"},
			Get: func(d *draft) string { return strconv.Itoa(d.Fees.Lines) },
			Set: func(d *draft, typed string) error {
				lines, _ := strconv.Atoi(typed)
				return d.reshapeFees(d.baseFee(), lines)
			},
		},
		question{
			Name: "fee-shape", Values: []string{string(rising), string(flat), string(eachFee)},
			Get: func(d *draft) string { return string(d.feeShape) },
			Set: func(d *draft, shape string) error {
				d.feeShape = feeShape(shape)
				return d.reshapeFees(d.baseFee(), d.Fees.Lines)
			},
		}.When(func(d draft) bool { return d.Fees.Lines > 0 }),
		amountQuestion("fee-base", (*draft).baseFee, func(d *draft, base ledger.Amount) error { return d.reshapeFees(base, d.Fees.Lines) }).
			When(func(d draft) bool { return d.Fees.Lines > 0 && d.feeShape != eachFee }),
	}
	for line := range race.MostLines {
		set := func(d *draft, fee ledger.Amount) error {
			d.Fees.Amounts[line] = fee
			return nil
		}
		questions = append(questions, amountQuestion("fee-"+strconv.Itoa(line+1), func(d *draft) ledger.Amount { return d.Fees.Amounts[line] }, set).
			When(func(d draft) bool { return line < d.Fees.Lines && d.feeShape == eachFee }))
	}
	return questions
}

func amountQuestion(name string, get func(*draft) ledger.Amount, set func(*draft, ledger.Amount) error) question {
	return question{
		Name: name,
		Get:  func(d *draft) string { return get(d).String() },
		Set: func(d *draft, typed string) error {
			amount, err := ledger.ParseAmount(typed)
			if err != nil {
				return err
			}
			return set(d, amount)
		},
	}
}

// kindOf asks which sort of value an option has. Each answer is paired with the
// value that choosing it starts from.
func kindOf(name, target string, get func(draft) string, answersAndValues ...string) question {
	asked := question{Name: name, Get: func(d *draft) string { return get(*d) }}
	values := map[string]string{}
	for i := 0; i < len(answersAndValues); i += 2 {
		asked.Values = append(asked.Values, answersAndValues[i])
		values[answersAndValues[i]] = answersAndValues[i+1]
	}
	asked.Set = func(d *draft, answer string) error { return d.set(target, values[answer]) }
	return asked
}

func nightQuestions() []question {
	hasRebuys := func(d draft) bool { return d.Rebuys.Count > 0 }
	return []question{
		kindOf("stack-kind", "stack", stackKind, "fixed", "100", "share", "share"),
		amountQuestion("stack", func(d *draft) ledger.Amount { return d.Stack.Amount }, func(d *draft, amount ledger.Amount) error {
			return d.set("stack", amount.String())
		}).When(func(d draft) bool { return !d.Stack.Share }),

		kindOf("jockey-kind", "jockey", jockeyKind, "fixed", "0", "antes", "antes"),
		amountQuestion("jockey", func(d *draft) ledger.Amount { return d.Jockey }, func(d *draft, amount ledger.Amount) error {
			return d.set("jockey", amount.String())
		}).When(func(d draft) bool { return !d.JockeyTakesAntes }),

		kindOf("rebuys", "rebuys", func(d draft) string { return option.WriteSwitch(hasRebuys(d)) }, option.Off, "none", option.On, "1x50"),
		option.Count("rebuy-count", func(d *draft) *int { return &d.Rebuys.Count }, 1, house.MostRebuys).When(hasRebuys),
		amountQuestion("rebuy-size", func(d *draft) ledger.Amount { return d.Rebuys.Size }, func(d *draft, size ledger.Amount) error {
			return d.set("rebuys", house.Rebuys{Count: d.Rebuys.Count, Size: size}.String())
		}).When(hasRebuys),

		kindOf("length", "length", lengthKind, "open", "open", "races", "5", "time", "22:00"),
		option.Count("races", func(d *draft) *int { return &d.Length.Races }, 1, house.MostRaces).
			When(func(d draft) bool { return d.Length.Races > 0 }),
		option.Typed("end-time", func(d *draft) *house.Length { return &d.Length }, house.ParseEndTime).
			When(func(d draft) bool { return d.Length.Timed }),
	}
}

func stackKind(d draft) string {
	if d.Stack.Share {
		return "share"
	}
	return "fixed"
}

func jockeyKind(d draft) string {
	if d.JockeyTakesAntes {
		return "antes"
	}
	return "fixed"
}

func lengthKind(d draft) string {
	switch {
	case d.Length.Timed:
		return "time"
	case d.Length.Races > 0:
		return "races"
	}
	return "open"
}
