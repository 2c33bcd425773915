package outside

import (
	"bufio"
	"cmp"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"parlour/internal/protocol"
)

// grace is how long a process has to end by itself, once its input or its output has.
const grace = 2 * time.Second

// A process is one run of a command.
type process struct {
	cmd           *exec.Cmd
	input, output *os.File
	answers       *bufio.Scanner
	// endGroup ends the process and all that it has started.
	endGroup func()
	exited   chan struct{}
	killed   atomic.Bool
	// games counts the last frames that it has been sent.
	games atomic.Int64

	mu   sync.Mutex
	last *exchange
}

func start(command []string, stderr io.Writer) (*process, error) {
	// These pipes are not exec's, which would close them before a last answer had been read.
	stdin, input, inputErr := os.Pipe()
	output, stdout, outputErr := os.Pipe()
	defer stdin.Close()
	defer stdout.Close()
	p := &process{cmd: exec.Command(command[0], command[1:]...), input: input, output: output, answers: bufio.NewScanner(output), exited: make(chan struct{})}
	p.answers.Buffer(nil, protocol.MaxLineLength+len("\r\n"))
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = stdin, stdout, stderr, grace/2
	err := cmp.Or(inputErr, outputErr)
	if err == nil {
		p.endGroup, err = startInGroup(p.cmd)
	}
	if err != nil {
		input.Close()
		output.Close()
		return nil, err
	}
	p.endGroup = sync.OnceFunc(p.endGroup)
	go func() {
		_ = p.cmd.Wait() // ProcessState tells.
		p.endGroup()     // Whatever it has left behind would hold its output open.
		close(p.exited)
	}()
	return p, nil
}

// An exchange is a frame, and what came back once it is done.
type exchange struct {
	process *process
	frame   []byte
	// last is set for the frame that ends a game, which has no answer.
	last bool

	done   chan struct{}
	answer string
	err    error
}

// send never waits. Exchanges take their turns, so an answer that nobody waited for is not taken for the next.
func (p *process) send(frame []byte, last bool) *exchange {
	e := &exchange{process: p, frame: frame, last: last, done: make(chan struct{})}
	p.mu.Lock()
	defer p.mu.Unlock()
	before := p.last
	p.last = e
	go func() {
		defer close(e.done)
		if before != nil {
			<-before.done
		}
		_, _ = p.input.Write(append(frame, '\n')) // If it has gone, its output ends too.
		switch {
		case last:
			p.games.Add(1)
		case p.answers.Scan():
			e.answer = strings.TrimPrefix(p.answers.Text(), "\ufeff")
		default:
			e.err = cmp.Or(p.answers.Err(), io.EOF)
		}
	}()
	return e
}

// dismiss ends the input, so that a bot can save what it has learnt. One that still owes an answer is not waited for.
func (p *process) dismiss() {
	defer p.kill()
	p.mu.Lock()
	e := p.last
	p.mu.Unlock()
	late := time.After(grace)
	if e != nil && !e.last && !closed(e.done) {
		return
	} else if e != nil {
		select {
		case <-e.done:
		case <-late:
			return
		}
	}
	p.input.Close()
	select {
	case <-p.exited:
	case <-late:
	}
}

// kill also brings every exchange to an end.
func (p *process) kill() {
	p.killed.Store(true)
	p.endGroup()
	_ = p.cmd.Process.Kill() // It may have left the group, or have ended.
	<-p.exited
	p.input.Close()
	p.output.Close()
}

func closed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
