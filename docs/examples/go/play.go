// Plays both seats of a game at random through gRPC, knowing no rules.
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand"
	"os"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	pb "play/gen/arbitro/v1"
)

var rng = rand.New(rand.NewSource(time.Now().UnixNano()))

func main() {
	if len(os.Args) != 5 {
		log.Fatal("usage: ARBITRO_TOKEN=... play HOST:PORT TITLE STARTER STARTER")
	}
	connection := must(grpc.Dial(os.Args[1], grpc.WithInsecure()))
	defer connection.Close()
	games, organiser := pb.NewGameServiceClient(connection), bearing(os.Getenv("ARBITRO_TOKEN"))

	game := must(games.CreateGame(organiser, &pb.CreateGameRequest{
		RequestId: requestID(),
		Title:     os.Args[2],
		P1:        &pb.Seat{Deck: &pb.Seat_Starter{Starter: os.Args[3]}},
		P2:        &pb.Seat{Deck: &pb.Seat_Starter{Starter: os.Args[4]}},
	}))
	if len(game.Problems) > 0 {
		log.Fatal(game.Problems)
	}
	seats := map[pb.Player]context.Context{
		pb.Player_PLAYER_P1: bearing(game.P1Token),
		pb.Player_PLAYER_P2: bearing(game.P2Token),
	}

	now := &pb.GetViewRequest{GameId: game.GameId}
	view := must(games.GetView(organiser, now)).View
	for !view.Standing.Over {
		player := view.Decisions[0].Player
		if view.Seat != player {
			view = must(games.GetView(seats[player], now)).View
		}
		ruling := must(games.SubmitIntent(seats[player], &pb.SubmitIntentRequest{
			GameId:      game.GameId,
			RequestId:   requestID(),
			Decision:    view.Decisions[0].Number,
			Intent:      answer(view.Decisions[0], view.LegalIntents),
			IncludeView: true,
		}))
		if ruling.Rejection != nil {
			log.Fatal(ruling.Rejection.Message)
		}
		view = ruling.View
	}
	fmt.Printf("Game %s: winner %s (%s)\n", game.GameId, view.Standing.Winner, view.Standing.Reason)
}

func answer(decision *pb.Decision, legal []*pb.LegalIntent) *pb.Intent {
	options, choice := decision.Options, &pb.Choose{}
	size := decision.Minimum + rng.Int31n(decision.Maximum-decision.Minimum+1)
	switch decision.Kind {
	case pb.DecisionKind_DECISION_KIND_ACTION:
		return legal[rng.Intn(len(legal))].Intent
	case pb.DecisionKind_DECISION_KIND_SUBSET:
		choice.Picks = picks(options[:size])
	case pb.DecisionKind_DECISION_KIND_ORDER:
		choice.Picks = picks(options)
	case pb.DecisionKind_DECISION_KIND_DISTRIBUTION:
		choice.Picks = shares(options, size)
	case pb.DecisionKind_DECISION_KIND_NUMBER:
		choice.Number = size
	case pb.DecisionKind_DECISION_KIND_NAME:
		if len(options) > 0 {
			choice.Name = options[0].Key
		}
	default:
		log.Fatalf("decision kind %d is newer than this client", decision.Kind)
	}
	return &pb.Intent{Kind: &pb.Intent_Choose{Choose: choice}}
}

func picks(options []*pb.Option) (picked []*pb.Pick) {
	for _, option := range options {
		picked = append(picked, &pb.Pick{Key: option.Key, Card: option.Card})
	}
	return picked
}

func shares(options []*pb.Option, left int32) (picked []*pb.Pick) {
	for _, option := range options {
		share := left
		if 0 < option.Limit && option.Limit < left {
			share = option.Limit
		}
		if share > 0 {
			picked = append(picked, &pb.Pick{Key: option.Key, Card: option.Card, Amount: share})
		}
		left -= share
	}
	return picked
}

func bearing(token string) context.Context {
	return metadata.AppendToOutgoingContext(context.Background(), "authorization", "Bearer "+token)
}

func requestID() string {
	return fmt.Sprintf("%016x", rng.Uint64())
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
