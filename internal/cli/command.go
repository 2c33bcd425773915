package cli

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/outside"
	"parlour/internal/player"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// The flags that commands share.
type shared uint16

const (
	look      shared = 1 << iota // --plain, --no-art, --ascii and --theme
	pace                         // --pace
	saves                        // --name and --data-dir, and so the player's saved games
	seed                         // --seed
	noSave                       // --no-save
	object                       // --json, for one object
	protocol                     // --json, for the protocol
	everybody                    // --data-dir, with no player
	confirms                     // --yes
	onlyLooks                    // with saves: no data folder is made
	bots                         // --bot and --bot-timeout, except over SSH

	plays = look | pace | saves | seed
)

// A call is one run of a command, with its flags understood.
type call struct {
	*host
	ctx  context.Context
	cmd  *cobra.Command
	args []string
	// given holds the values that flags have given to the command's options.
	given game.Values
	seed  *uint64
	// bots is what botFlags come to. A command that plays has them running in roster.
	botFlags botFlags
	bots     outside.Config
	roster   *outside.Roster

	json, plain, noArt, brief, noSave, yes bool
	dataDir                                string
}

// command gives a command a flag for each of some options, some shared flags, and something to do.
func (h *host) command(cmd *cobra.Command, options game.Options, takes shared, run func(*call) error) *cobra.Command {
	c := &call{host: h, cmd: cmd}
	registerOptions(cmd, options)
	offer(cmd, "pack", h.shelf.Names()) // A screen lists only some of them.
	c.register(takes)
	if cmd.Args == nil {
		cmd.Args = arguments(0, 0, "")
	}
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		cmd.Root().ResetCommands() // On a server, the others would be kept for as long as the session.
		if c.given, err = givenValues(cmd, options); err != nil {
			return err
		}
		c.ctx, c.args = cmd.Context(), args
		if err := c.readBots(options); err != nil {
			return err
		}
		if takes&saves != 0 && c.has("bot") {
			stop, err := c.startBots()
			if err != nil {
				return err
			}
			defer stop()
		}
		if err := c.arrive(takes); err != nil {
			return err
		}
		return run(c)
	}
	return cmd
}

func (c *call) register(takes shared) {
	flags := c.cmd.Flags()
	flags.SortFlags = false
	if takes&bots != 0 && c.remote == nil {
		c.registerBots()
	}
	if takes&(look|saves) != 0 {
		registerLanguage(c.cmd, "read and type in this `LANGUAGE`: {choices} (default: your setting or your system's, but en in a pipe or with --json)")
	}
	if takes&look != 0 {
		flags.BoolVar(&c.plain, "plain", false, "use plain lines instead of the full screen")
		flags.BoolVar(&c.noArt, "no-art", false, "use plain lines and tell pictures in words, for screen readers")
		flags.Bool(player.ASCII.Name, false, "draw frames and art in ASCII only")
		flags.String(player.Theme.Name, "", "choose colours for this `BACKGROUND`: "+prose.List(player.Theme.Values(), "or"))
		offer(c.cmd, player.Theme.Name, player.Theme.Values())
	}
	if takes&look != 0 && takes&saves != 0 && takes&object == 0 && c.remote != nil {
		flags.Bool(player.Bell.Name, false, "ring on your turn at a table, even without ssh -t; --bell=false never does")
	}
	if takes&look != 0 && takes&(protocol|pace) != 0 {
		flags.BoolVar(&c.brief, player.Brief.Name, false, "use plain lines that say only what has changed and what is asked")
	}
	if takes&pace != 0 {
		flags.String(player.Pace.Name, "", "let the computer move at this `PACE` in full screen: "+prose.List(player.Pace.Values(), "or"))
		offer(c.cmd, player.Pace.Name, player.Pace.Values())
	}
	if takes&saves != 0 {
		flags.String("name", "", "be the player called `NAME` (default: whoever played last)")
	}
	if takes&(saves|everybody) != 0 {
		registerDataDir(c.cmd, &c.dataDir)
	}
	if takes&seed != 0 {
		flags.String("seed", "", "draw all luck from the whole number `N`, the same every time")
	}
	if takes&object != 0 {
		flags.BoolVar(&c.json, "json", false, "print one JSON object")
	} else if takes&protocol != 0 {
		flags.BoolVar(&c.json, "json", false, "play by the JSON protocol, for programs")
	}
	if takes&confirms != 0 {
		flags.BoolVar(&c.yes, "yes", false, "do not ask first")
	}
	if takes&noSave != 0 {
		flags.BoolVar(&c.noSave, "no-save", false, "neither read nor write saved games and settings")
	}
}

func registerDataDir(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "data-dir", "", "keep games in `DIR` (default: $PARLOUR_DATA, or your data folder)")
	markLocal(cmd, "data-dir")
}

// arrive finds the player whom the shared flags describe. A store that cannot be opened is theirs to explain.
func (c *call) arrive(takes shared) (err error) {
	config := player.Config{Specs: c.Specs, Scripted: c.json, Locale: c.locale(), KeepDays: c.keepDays, DataDir: c.dataDir, Bots: c.roster}
	if config.Overrides, err = c.settings(); err != nil {
		return err
	}
	if c.seed, err = c.readSeed(); err != nil {
		return err
	}
	config.Seed = c.seed
	if c.has("name") {
		name, err := game.CleanName(c.value("name"))
		if err != nil {
			return err
		}
		config.Name = &name
	}
	switch {
	case c.has("data-dir") && c.dataDir == "":
		return c.misuse("--data-dir needs a value")
	case takes&confirms != 0 && c.json && !c.yes:
		return c.misuse("--json cannot ask first, so it needs --yes")
	case takes&saves == 0:
	case c.remote != nil:
		config.Remote = &c.remote.visitor
	case takes&onlyLooks != 0 && !c.has("remember") && !store.Exists(c.dataFolder(c.dataDir)):
	case !c.noSave:
		c.store, config.Unsaved = store.Open(c.ctx, c.dataFolder(c.dataDir))
	}
	if takes&saves != 0 && !c.noSave {
		config.Store = c.store
	}
	c.player = player.New(c.ctx, config)
	c.player.NoteVisit(c.ctx)
	return nil
}

func (c *call) has(flag string) bool     { return c.cmd.Flags().Changed(flag) }
func (c *call) value(flag string) string { return c.cmd.Flags().Lookup(flag).Value.String() }
func (c *call) misuse(what string) error { return usageError(c.cmd, what) }

// settings returns those that flags have given, and refuses flags that contradict each other.
func (c *call) settings() (map[string]string, error) {
	on := func(flag string) bool { return c.has(flag) && c.value(flag) != "false" }
	for _, pair := range [][2]string{{"json", "plain"}, {"json", "theme"}, {"json", "pace"}, {"plain", "pace"}, {"no-art", "pace"}, {"json", "brief"}, {"brief", "pace"}} {
		if on(pair[0]) && on(pair[1]) {
			return nil, c.misuse("choose one of --" + pair[0] + " and --" + pair[1])
		}
	}
	settings := map[string]string{}
	if c.json || !c.inputTTY || !c.outputTTY { // Scripts must get the same words on every computer.
		settings[player.Language.Name] = msg.English.Code()
	}
	for _, s := range []game.Setting{player.Language, player.Theme, player.Pace, player.ASCII, player.Bell, player.Brief} {
		if !c.has(s.Name) {
			continue
		}
		settings[s.Name] = c.value(s.Name)
		if !slices.Contains(s.Values(), settings[s.Name]) {
			return nil, game.NotAChoice(s.Name, settings[s.Name], s.Values())
		}
	}
	return settings, nil
}

func (c *call) readSeed() (*uint64, error) {
	if !c.has("seed") {
		return nil, nil
	}
	if seed, err := strconv.ParseUint(c.value("seed"), 10, 64); err == nil {
		return &seed, nil
	}
	if seed, err := strconv.ParseInt(c.value("seed"), 10, 64); err == nil {
		return new(uint64(seed)), nil
	}
	return nil, misuse("--seed takes a whole number that fits 64 bits, not " + prose.Quote(c.value("seed")))
}

// registerOptions gives a command a flag for each option.
func registerOptions(cmd *cobra.Command, options game.Options) {
	for _, option := range options {
		switch {
		case option.Implied:
			continue
		case option.Type.List:
			cmd.Flags().StringSlice(option.Name, nil, option.FlagHelp())
		case option.Type.Switch:
			cmd.Flags().Bool(option.Name, false, option.FlagHelp())
		default:
			cmd.Flags().String(option.Name, option.Default, option.FlagHelp())
		}
		offer(cmd, option.Name, game.ValuesOf(option.Type.Choices))
		cmd.Flags().Lookup(option.Name).Hidden = option.Usage == ""
		if options.ConcernsFile(option) {
			markLocal(cmd, option.Name)
		}
	}
}

// givenValues returns the values that flags have given to some options.
func givenValues(cmd *cobra.Command, options game.Options) (game.Values, error) {
	values := game.Values{}
	for _, option := range options {
		flag := cmd.Flags().Lookup(option.Name)
		if option.Implied || !flag.Changed {
			continue
		}
		if option.Needs != "" && !cmd.Flags().Changed(option.Needs) {
			return nil, usageError(cmd, "--"+flag.Name+" goes with --"+option.Needs)
		}
		value := flag.Value.String()
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			value = strings.Join(list.GetSlice(), ",")
		} else if value == "" {
			return nil, usageError(cmd, "--"+flag.Name+" needs a value")
		}
		values[flag.Name] = value
	}
	return values, nil
}
