package database

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgconn/ctxwatch"
)

// The ids of PostgreSQL's types.
const (
	boolType        = 16
	byteaType       = 17
	int8Type        = 20
	int2Type        = 21
	int4Type        = 23
	float4Type      = 700
	float8Type      = 701
	dateType        = 1082
	timestampType   = 1114
	timestampTZType = 1184
	numericType     = 1700
)

const (
	connectWait = 10 * time.Second
	// stepsPerCost turns the planner's units, of which a row takes about 0.02, into those of a budget.
	stepsPerCost = 100
)

type postgresServer struct{ conn *pgconn.PgConn }

var (
	passwordBeforeHost = regexp.MustCompile(`^([^:]*://[^:/@]*):.*@`)
	passwordOption     = regexp.MustCompile(`(?i)([?&])(ssl)?password=[^&]*&?`)
)

// Public is an address without any password, as it may be stored or printed.
func Public(address string) string {
	if !strings.Contains(address, "://") {
		return address
	}
	for passwordOption.MatchString(address) {
		address = strings.TrimRight(passwordOption.ReplaceAllString(address, "$1"), "?&")
	}
	return passwordBeforeHost.ReplaceAllString(address, "$1@")
}

// connectPostgres takes what the URL leaves out as psql does: from PGPASSWORD and
// the other variables, and from ~/.pgpass.
func connectPostgres(ctx context.Context, address string) (connection, error) {
	config, err := pgconn.ParseConfig(address)
	if err != nil {
		// The error would quote a password that is not well escaped.
		if _, err := pgconn.ParseConfig(Public(address)); err != nil {
			return nil, err
		}
		return nil, errors.New("the password cannot be read from this URL; put it in PGPASSWORD or ~/.pgpass")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectWait
	}
	if config.RuntimeParams["application_name"] == "" {
		config.RuntimeParams["application_name"] = "semparse"
	}
	config.RuntimeParams["client_encoding"] = "UTF8"
	config.BuildContextWatcherHandler = func(conn *pgconn.PgConn) ctxwatch.Handler {
		return &pgconn.CancelRequestContextWatcherHandler{Conn: conn, DeadlineDelay: time.Second}
	}
	conn, err := pgconn.ConnectConfig(ctx, config)
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		if strings.HasPrefix(refusal.Code, "28") {
			return nil, fmt.Errorf("the server refused the login: %s; give the password in PGPASSWORD or ~/.pgpass", refusal.Message)
		}
		return nil, errors.New(refusal.Message)
	}
	if cause, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot reach the server: %w", cause.Err)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot reach the server: %w", errors.Unwrap(err))
	}
	return &postgresServer{conn}, nil
}

func (p *postgresServer) close() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = p.conn.Close(ctx) // nothing was written, so nothing can be lost
}

func (p *postgresServer) begin(ctx context.Context) error {
	return p.failure(p.conn.Exec(ctx, fmt.Sprintf(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
		SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO'; SET LOCAL lock_timeout = %d;
		SET LOCAL work_mem = '256MB'; SET LOCAL jit = off; SET LOCAL synchronize_seqscans = off`, lockWait.Milliseconds())).Close())
}

func (p *postgresServer) end() bool {
	ctx, cancel := context.WithTimeout(context.Background(), connectWait)
	defer cancel()
	return p.conn.Exec(ctx, "ROLLBACK").Close() == nil
}

// version is the set of finished transactions, which any write to the server changes.
func (p *postgresServer) version(ctx context.Context) (version string, err error) {
	err = p.each(ctx, "SELECT txid_current_snapshot()::text", nil, 0, func(row []any) bool {
		version = Spell(row[0])
		return true
	})
	return version, err
}

func (p *postgresServer) each(ctx context.Context, statement string, args []any, budget int, visit Visitor) error {
	if budget > 0 {
		if err := p.checkCost(ctx, statement, args, budget); err != nil {
			return err
		}
	}
	values, types := make([][]byte, len(args)), make([]uint32, len(args))
	for i, arg := range args {
		values[i], types[i] = parameter(arg)
	}
	result := p.conn.ExecParams(ctx, statement, values, types, nil, nil)
	var row []any
	for result.NextRow() {
		row = row[:0]
		for i, text := range result.Values() {
			row = append(row, postgresCell(text, result.FieldDescriptions()[i].DataTypeOID))
		}
		if !visit(row) {
			break
		}
	}
	_, err := result.Close()
	return p.failure(err)
}

var plannedCost = regexp.MustCompile(`\(cost=[0-9.]+\.\.([0-9.]+) `)

// checkCost returns ErrBudget if the planner expects a statement to cost too much.
func (p *postgresServer) checkCost(ctx context.Context, statement string, args []any, budget int) error {
	cost := math.Inf(1)
	err := p.each(ctx, "EXPLAIN "+statement, args, 0, func(row []any) bool {
		if match := plannedCost.FindStringSubmatch(Spell(row[0])); match != nil {
			cost, _ = strconv.ParseFloat(match[1], 64)
		}
		return false
	})
	if err == nil && cost*stepsPerCost > float64(budget) {
		return ErrBudget
	}
	return err
}

// parameter gives a value the type that it would have as a literal. A string takes that of its place.
func parameter(arg any) (text []byte, typeID uint32) {
	switch v := arg.(type) {
	case nil:
		return nil, 0
	case bool:
		typeID = boolType
	case int:
		return parameter(int64(v))
	case int64:
		typeID = int8Type
		if int64(int32(v)) == v {
			typeID = int4Type
		}
	case float64:
		typeID = numericType
	}
	return append([]byte{}, Spell(arg)...), typeID
}

func postgresCell(bytes []byte, typeID uint32) any {
	if bytes == nil || typeID == byteaType {
		return nil
	}
	text := string(bytes)
	switch typeID {
	case boolType:
		return text == "t"
	case int2Type, int4Type, int8Type, numericType:
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			return n
		}
		fallthrough
	case float4Type, float8Type:
		if x, err := strconv.ParseFloat(text, 64); err == nil && !math.IsNaN(x) {
			return x
		}
		return nil
	case timestampTZType:
		return strings.TrimSuffix(text, "+00")
	}
	return text
}

// failure says in plain words why a statement failed.
func (p *postgresServer) failure(err error) error {
	const missingRight, noColumn, noTable, locked = "42501", "42703", "42P01", "55P03"
	if err == nil {
		return nil
	}
	fault, fromServer := errors.AsType[*pgconn.PgError](err)
	switch {
	case !fromServer:
		return fmt.Errorf("the connection to the server was lost: %w", err)
	case fault.SeverityUnlocalized == "FATAL":
		return fmt.Errorf("the connection to the server was lost: %s", fault.Message)
	case fault.Code == missingRight:
		return fmt.Errorf("%s; ask its owner to grant you the right to read it", fault.Message)
	case fault.Code == noColumn || fault.Code == noTable:
		return fmt.Errorf("%s; it has been dropped or renamed", fault.Message)
	case fault.Code == locked:
		return fmt.Errorf("a table is locked by another program, and stayed so for %v; try again when that has finished", lockWait)
	}
	return errors.New(fault.Message)
}
