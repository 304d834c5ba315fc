package pyp

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestIndexIsAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var index Index
		want, key := map[[2]int32]int32{}, rapid.OneOf(rapid.Int32Range(0, 5), rapid.Int32Min(0))
		t.Repeat(map[string]func(*rapid.T){
			"put": func(t *rapid.T) {
				a, b, value := key.Draw(t, "a"), key.Draw(t, "b"), rapid.Int32Min(1).Draw(t, "value")
				index.Put(a, b, value)
				want[[2]int32{a, b}] = value
			},
			"get": func(t *rapid.T) {
				a, b := key.Draw(t, "a"), key.Draw(t, "b")
				if got := index.Get(a, b); got != want[[2]int32{a, b}] {
					t.Fatalf("Get(%d, %d) = %d, want %d", a, b, got, want[[2]int32{a, b}])
				}
			},
		})
	})
}

func TestOffersAndQueriesAgreeWithAMap(t *testing.T) {
	const rooms, values = 12, 300
	rapid.Check(t, func(t *rapid.T) {
		f, rng := Franchise{ListsOffers: true}, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		f.Reset(Prior{Concentration: 1})
		for range rooms {
			f.AddRoom()
		}
		customers, offers := map[[2]int32]int32{}, map[int32][]Offer{}
		for range rapid.IntRange(0, 2000).Draw(t, "customers") {
			room, value := rng.Int32N(1+rng.Int32N(rooms)), rng.Int32N(1+rng.Int32N(values))
			dish := f.Serve(room, value)
			f.Move(f.Shared(dish), 1)
			if customers[[2]int32{room, value}]++; customers[[2]int32{room, value}] == 1 {
				offers[value] = append(offers[value], Offer{room, dish})
			}
		}
		for value := range int32(values) {
			if got := f.Offers(value); !slices.Equal(got, offers[value]) {
				t.Fatalf("value %d has the offers %v, want %v", value, got, offers[value])
			}
			for room := range int32(rooms) {
				if got, want := f.Dishes[f.Find(room, value)].Customers, customers[[2]int32{room, value}]; got != want {
					t.Fatalf("room %d has %d customers of value %d, want %d", room, got, value, want)
				}
			}
		}
	})
}

// The product of the seats' probabilities, with customers coming and going in any order, is the closed form.
func TestSeatsMultiplyToTheClosedForm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var f Franchise
		f.Reset(Prior{
			Concentration: rapid.SampledFrom([]float64{1e-35, 0.1, 100}).Draw(t, "concentration"),
			Discount:      rapid.SampledFrom([]float64{0, 0.5}).Draw(t, "discount"),
		})
		f.AddRoom()
		var seated []int32
		running := 0.0
		for range rapid.IntRange(1, 60).Draw(t, "steps") {
			if i := rapid.IntRange(0, 3*len(seated)).Draw(t, "leaves"); i < len(seated) {
				table := seated[i]
				seated = append(seated[:i], seated[i+1:]...)
				f.Move(table, -1)
				p, _ := f.Seat(table)
				running -= math.Log(p)
				continue
			}
			table := f.Choose(f.Serve(0, rapid.Int32Range(0, 3).Draw(t, "value")), 0.25, rapid.Float64Range(0, 0.999).Draw(t, "uniform"))
			p, _ := f.Seat(table)
			running += math.Log(p)
			f.Move(table, 1)
			seated = append(seated, table)
		}
		var sizes []int
		for _, table := range f.Tables {
			if table.Size > 0 {
				sizes = append(sizes, int(table.Size))
			}
		}
		if want := f.LogSeating(sizes); math.Abs(running-want) > 1e-8 {
			t.Fatalf("running log probability %v, closed form %v", running, want)
		}
	})
}

// The expected number of tables has a closed form.
func TestMeanNumberOfTables(t *testing.T) {
	const customers, trials = 50, 4000
	p, rng, tables := Prior{Concentration: 2, Discount: 0.4}, rand.New(rand.NewPCG(1, 1)), 0.0
	var f Franchise
	for range trials {
		f.Reset(p)
		f.AddRoom()
		for range customers {
			f.Move(f.Choose(f.Serve(0, 0), 1, rng.Float64()), 1)
		}
		tables += float64(f.Rooms[0].Tables)
	}
	a, d := p.Concentration, p.Discount
	want := a / d * (math.Exp(LogRising(a+d, customers)-LogRising(a, customers)) - 1)
	if got := tables / trials; math.Abs(got-want) > 0.3 {
		t.Errorf("%.2f tables on average, want %.2f", got, want)
	}
}
