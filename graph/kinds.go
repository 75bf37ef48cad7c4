package graph

import (
	"context"
	"reflect"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/table"
	"cardroom/domain/words"
	"cardroom/graph/model"
)

func (q queries) Kinds(ctx context.Context) (kinds []model.Kind, _ error) {
	language := words.LanguageOf(ctx)
	for _, engine := range q.Engines {
		kind := model.Kind{
			Kind: engine.Kind, Title: engine.Kind.Title().In(language), NeedsDeck: engine.NeedsDeck,
			MinSeats: engine.MinSeats, MaxSeats: engine.MaxSeats, DefaultSeats: engine.DefaultSeats,
		}
		for _, option := range engine.Options {
			kind.Options = append(kind.Options, optionOf(option, language))
		}
		for _, preset := range engine.Presets {
			kind.Presets = append(kind.Presets, model.Preset{
				Key: preset.Key, Name: engine.NameOf(preset).In(language), Description: engine.DescriptionOf(preset).In(language), Options: preset.Options,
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
	return &model.GamePreview{RuleSentences: engine.Sentences(rules).Each(words.LanguageOf(ctx)), Minutes: max(1, minutes)}, err
}

var optionTypes = map[reflect.Kind]model.OptionType{
	reflect.Bool: model.OptionTypeBoolean, reflect.Int: model.OptionTypeInt, reflect.String: model.OptionTypeString,
}

func optionOf(o game.Option, language words.Language) model.Option {
	option := model.Option{
		Name: o.Name, Default: string(game.JSON(o.Default)), Type: optionTypes[o.Type()], Label: o.Label().In(language), Help: o.Help().In(language),
		Main: o.Main, Excludes: o.Excludes,
	}
	if o.Type() == reflect.Int {
		option.Min, option.Max = &o.Min, &o.Max
	}
	for _, value := range o.Choices {
		option.Choices = append(option.Choices, model.OptionChoice{Value: string(game.JSON(value)), Label: o.Choice(value).In(language), Meaning: o.Meaning(value).In(language)})
	}
	return option
}
