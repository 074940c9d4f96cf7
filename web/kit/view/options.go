package view

import (
	"errors"
	"slices"

	"pegderby/engine/core/option"
	"pegderby/web/core/dom"
	"pegderby/web/core/flow"
)

// Form edits a game's rules through its options. Its words are in the catalogue
// under Prefix: the option's name for its label, with ".help" for a line of
// help, and with "." and a value for each answer.
//
// Text that an option refuses stays in its field, beside the reason, and
// changes nothing.
type Form[R any] struct {
	App     *flow.App
	Prefix  string
	Options option.List[R]
	Rules   R
	// Check, if set, refuses rules that cannot work together. An *option.Error
	// is shown beside that option's field.
	Check func(R) error

	typed    map[string]string
	problems map[string]error
}

// Reset replaces the rules, and forgets what was typed.
func (f *Form[R]) Reset(rules R) { f.Rules, f.typed, f.problems = rules, nil, nil }

// IsEditing reports whether a field holds text that is not yet in the rules.
func (f *Form[R]) IsEditing() bool {
	return slices.ContainsFunc(f.Options, func(opt option.Option[R]) bool {
		_, pending := f.typed[opt.Name]
		return pending && opt.Applies(f.Rules)
	})
}

// Set changes an option, as choosing it would.
func (f *Form[R]) Set(name, value string) {
	rules, err := f.Options.With(f.Rules, option.Setting{Name: name, Value: value})
	f.Rules = rules
	f.note(name, err)
	if err == nil {
		delete(f.typed, name)
	}
}

func (f *Form[R]) note(name string, problem error) {
	if f.problems == nil {
		f.problems = map[string]error{}
	}
	f.problems[name] = problem
}

// Commit takes in whatever is still being typed. It returns the first option
// that stands in the way, or "" with any refusal that belongs to no option.
func (f *Form[R]) Commit() (blocking string, err error) {
	for _, opt := range f.Options {
		if typed, pending := f.typed[opt.Name]; pending && opt.Applies(f.Rules) {
			f.Set(opt.Name, typed)
		}
	}
	for _, opt := range f.Options {
		if problem := f.problem(opt.Name); problem != nil && opt.Applies(f.Rules) {
			return opt.Name, problem
		}
	}
	if f.Check != nil {
		err = f.Check(f.Rules)
	}
	return "", err
}

func (f *Form[R]) problem(name string) error {
	if problem := f.problems[name]; problem != nil || f.Check == nil {
		return problem
	}
	if named, ok := errors.AsType[*option.Error](f.Check(f.Rules)); ok && named.Option == name {
		return named
	}
	return nil
}

func (f *Form[R]) explain(name string) string {
	if problem := f.problem(name); problem != nil {
		return f.App.Explain(problem)
	}
	return ""
}

// Controls returns the controls of those options that apply.
func (f *Form[R]) Controls(names ...string) []*dom.Node {
	var controls []*dom.Node
	for _, name := range names {
		controls = append(controls, f.Control(name))
	}
	return Nodes(controls...)
}

// Control returns a switch, a set of answers or a field for a number, as suits
// the option; or nil if it does not apply.
func (f *Form[R]) Control(name string) *dom.Node {
	opt, _ := f.Options.Find(name)
	if !opt.Applies(f.Rules) {
		return nil
	}
	if len(opt.Values) == 0 {
		return f.Field(name, "decimal")
	}
	key, value := f.Prefix+name, opt.Get(&f.Rules)
	var control *dom.Node
	if slices.Equal(opt.Values, []string{option.Off, option.On}) {
		control = Toggle(f.App.Say(key), Help(f.App, key), value == option.On, func(on bool) { f.Set(name, option.WriteSwitch(on)) })
	} else {
		control = Radios(key, f.App.Say(key), f.answers(key, opt.Values), value, func(chosen string) { f.Set(name, chosen) })
		if help := Help(f.App, key); help != "" {
			control.Add(Note(help))
		}
	}
	return dom.New(".control", control, Problem(f.explain(name))).Keyed(name)
}

// answers labels each value from the catalogue. A number can stand for itself.
func (f *Form[R]) answers(key string, values []string) []Option {
	answers := make([]Option, len(values))
	for i, value := range values {
		answers[i] = Option{Value: value, Label: value}
		if isNumber := value[0] >= '0' && value[0] <= '9'; !isNumber || f.App.Has(key+"."+value) {
			answers[i].Label = f.App.Say(key + "." + value)
		}
	}
	return answers
}

// Field returns a typed option's field, with the on-screen keyboard that keys
// names; or nil if the option does not apply.
func (f *Form[R]) Field(name, keys string) *dom.Node {
	opt, _ := f.Options.Find(name)
	if !opt.Applies(f.Rules) {
		return nil
	}
	isNumber := keys == "decimal"
	value, pending := f.typed[name]
	if !pending {
		if value = opt.Get(&f.Rules); isNumber {
			value = f.App.Localise(value)
		}
	}
	key := f.Prefix + name
	return Field{
		ID: key, Label: f.App.Say(key), Value: value, Keys: keys, Help: Help(f.App, key), Problem: f.explain(name),
		Typed: func(typed string) {
			if f.typed == nil {
				f.typed = map[string]string{}
			}
			f.typed[name] = typed
			// A number can be judged as it is typed; a list or a time only once it is whole.
			_, err := f.Options.With(f.Rules, option.Setting{Name: name, Value: typed})
			if err == nil || isNumber && typed != "" && typed != "." && typed != "," {
				f.note(name, err)
			}
		},
		Left: func() {
			if typed, pending := f.typed[name]; pending {
				f.Set(name, typed)
			}
		},
	}.Render()
}
