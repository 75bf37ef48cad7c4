package graph

import (
	"context"
	"reflect"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/table"
	"cardroom/graph/model"
)

func (q queries) Kinds(context.Context) (kinds []model.Kind, _ error) {
	for _, engine := range q.Engines {
		kind := model.Kind{
			Kind: engine.Kind, Title: engine.Kind.Title().String(), NeedsDeck: engine.NeedsDeck,
			MinSeats: engine.MinSeats, MaxSeats: engine.MaxSeats, DefaultSeats: engine.DefaultSeats,
		}
		for _, option := range engine.Options {
			kind.Options = append(kind.Options, optionOf(option))
		}
		for _, preset := range engine.Presets {
			kind.Presets = append(kind.Presets, model.Preset{
				Key: preset.Key, Name: engine.NameOf(preset).String(), Description: engine.DescriptionOf(preset).String(), Options: preset.Options,
			})
		}
		kinds = append(kinds, kind)
	}
	return kinds, nil
}

func (q queries) PreviewGame(ctx context.Context, input model.NewGame) (*model.GamePreview, error) {
	viewer, err := q.viewer(ctx)
	if err != nil {
		return nil, err
	}
	setup, err := q.setupOf(ctx, input, viewer)
	if err != nil {
		return nil, err
	}
	rules, seats, err := q.Hall.Check(table.Request{Kind: input.Kind, Setup: setup, Seats: input.Seats, TurnSeconds: input.TurnSeconds})
	if err != nil {
		return nil, err
	}
	engine, err := q.Engines.Find(input.Kind)
	if err != nil {
		return nil, err
	}
	if err := spend(ctx, forecastCost); err != nil {
		return nil, err
	}
	lasts, err := engine.Lasts(rules, seats)
	minutes := int(lasts.Round(time.Minute).Minutes())
	return &model.GamePreview{RuleSentences: engine.Sentences(rules), Minutes: max(1, minutes)}, err
}

var optionTypes = map[reflect.Kind]model.OptionType{
	reflect.Bool: model.OptionTypeBoolean, reflect.Int: model.OptionTypeInt, reflect.String: model.OptionTypeString,
}

func optionOf(o game.Option) model.Option {
	option := model.Option{
		Name: o.Name, Default: string(game.JSON(o.Default)), Type: optionTypes[o.Type()], Label: o.Label().String(), Help: o.Help().String(),
		Main: o.Main, Excludes: o.Excludes,
	}
	if o.Type() == reflect.Int {
		option.Min, option.Max = &o.Min, &o.Max
	}
	for _, value := range o.Choices {
		option.Choices = append(option.Choices, model.OptionChoice{Value: string(game.JSON(value)), Label: o.Choice(value).String(), Meaning: o.Meaning(value).String()})
	}
	return option
}
