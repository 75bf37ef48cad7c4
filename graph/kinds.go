package graph

import (
	"context"

	"cardroom/domain/game"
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
			kind.Presets = append(kind.Presets, model.Preset{Name: engine.NameOf(preset).String(), Options: preset.Options})
		}
		kinds = append(kinds, kind)
	}
	return kinds, nil
}

func optionOf(o game.Option) model.Option {
	option := model.Option{Name: o.Name, Default: string(game.JSON(o.Default)), Type: model.OptionTypeBoolean, Label: o.Label().String(), Help: o.Help().String()}
	if _, number := o.Default.(int); number {
		option.Type, option.Min, option.Max = model.OptionTypeInt, &o.Min, &o.Max
	}
	for _, value := range o.Suggested {
		option.Choices = append(option.Choices, model.OptionChoice{Value: string(game.JSON(value)), Label: o.Choice(value).String(), Meaning: o.Meaning(value).String()})
	}
	return option
}
