<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential\Generation;

use WpHtmlNative\Tools\Differential\Player;
use WpHtmlNative\Tools\Differential\Setup;

/** Steers a processor through its document, and mostly away from calls on which WordPress raises a PHP error. */
final class Moves {
	private const MOVES = array(
		'advance'   => 25,
		'read'      => 16,
		'inspect'   => 4,
		'edit'      => 17,
		'edit text' => 4,
		'flush'     => 6,
		'bookmark'  => 8,
		'seek'      => 7,
		'protected' => 10,
		'rare'      => 3,
	);

	private const BOOKMARKS  = array( 'a', 'a', 'a', 'b', 'b', 'c', '_a', '', 0, '0' );
	private const PROPERTIES = array( 'html', 'parser_state', 'compat_mode', 'comment_type', 'text_node_classification', 'seek_count' );
	private const STEPS      = array( 'process-next-node', 'process-current-node', 'reprocess-current-node' );

	/** Bounds a walk, since an edit can put new tokens in its way. */
	private const LONGEST_WALK = 150;

	private readonly bool $builds_tree;
	private readonly Queries $queries;
	private readonly TokenCalls $token;

	/** @var list<int|string> Names that have been set. An edit may since have released them. */
	private array $bookmarks = array();

	private bool $has_started = false;
	private bool $is_at_end   = false;

	public function __construct( private readonly Player $player, private readonly Setup $setup ) {
		$this->builds_tree = $setup->factory->builds_tree();
		$this->queries     = new Queries( $setup->html );
		$this->token       = new TokenCalls( $player, $setup, $this->queries );
	}

	public function can_go_on(): bool {
		return ! $this->player->gave_up() && ( ! $this->is_at_end || array() !== $this->bookmarks || Dice::percent( 65 ) );
	}

	public function any(): void {
		if ( ! $this->has_started && Dice::percent( 80 ) ) {
			$this->start();
		} elseif ( $this->is_at_end && array() !== $this->bookmarks && Dice::percent( 60 ) ) {
			$this->seek();
		}

		match ( Dice::weighted( self::MOVES ) ) {
			'advance'   => $this->advance(),
			'read'      => $this->token->read_anything(),
			'inspect'   => $this->token->read_thoroughly(),
			'edit'      => $this->edit_tag(),
			'edit text' => $this->token->set_text(),
			'flush'     => $this->player->call( Dice::percent( 85 ) ? 'get_updated_html' : '__toString' ),
			'bookmark'  => Dice::percent( 80 ) ? $this->bookmark() : $this->player->call( Dice::pick( array( 'release_bookmark', 'has_bookmark' ) ), Dice::pick( self::BOOKMARKS ) ),
			'seek'      => $this->seek(),
			'protected' => null === $this->setup->subclass ? $this->advance() : $this->use_protected_members(),
			'rare'      => $this->rare(),
		};
	}

	public function read_every_token(): void {
		for ( $left = self::LONGEST_WALK; $left > 0 && $this->move( 'next_token' ); $left-- ) {
			$this->token->read_thoroughly();
			if ( Dice::percent( 8 ) ) {
				$this->bookmark();
			}
		}
	}

	/** Three edits a tag, with nothing between them that would apply them. */
	public function edit_every_tag(): void {
		for ( $tag = 0; $tag < 1000 && $this->move( 'next_tag' ); $tag++ ) {
			$this->player->call( 'set_attribute', 'id', "n$tag" );
			$this->player->call( 'set_attribute', 'hidden', true );
			$this->player->call( 'add_class', 'b' );
			if ( Dice::percent( 1 ) ) {
				$this->bookmark();
			}
		}
	}

	/** Brings out what earlier calls may have left wrong. */
	public function finish(): void {
		if ( Dice::percent( 40 ) ) {
			for ( $left = self::LONGEST_WALK; $left > 0 && $this->move( 'next_token' ); $left-- ) {
				$this->player->call( $this->builds_tree ? 'get_breadcrumbs' : 'get_token_name' );
			}
			$this->player->call( 'paused_at_incomplete_token' );
		}
		if ( $this->player->gave_up() ) {
			$this->player->call( 'next_tag' );
		}
		$this->player->call( 'get_updated_html' );
		if ( $this->builds_tree ) {
			$this->player->call( 'get_last_error' );
			$this->player->call( 'get_unsupported_exception' );
		}
		if ( null !== $this->setup->subclass ) {
			$this->player->call( 'read_bookmarks' );
		}
	}

	private function start(): void {
		if ( $this->builds_tree && Dice::percent( 8 ) ) {
			$this->move( 'serialize' );
			return;
		}
		// A document's first tokens are often implied, and take no edit or bookmark.
		for ( $count = Dice::between( 1, $this->builds_tree ? 5 : 2 ); $count > 0; $count-- ) {
			$this->move( 'next_token' );
		}
	}

	private function move( string $method, mixed ...$arguments ): bool {
		$found             = true === $this->player->call( $method, ...$arguments );
		$this->has_started = true;
		$this->is_at_end   = ! $found;
		return $found;
	}

	private function advance(): void {
		Dice::percent( 62 ) ? $this->move( 'next_token' ) : $this->move( 'next_tag', ...$this->queries->next_tag_arguments() );
	}

	private function edit_tag(): void {
		if ( Dice::percent( 35 ) && '#tag' !== $this->player->call( 'get_token_type' ) ) {
			$this->move( 'next_tag' );
		}
		do {
			$this->token->edit();
			if ( Dice::percent( 25 ) ) {
				$this->token->read_anything();
			}
		} while ( Dice::percent( 45 ) );
	}

	/** @return int|string The name that it tried to set. */
	private function bookmark(): int|string {
		$name = Dice::pick( self::BOOKMARKS );
		// Before the first token this is a TypeError.
		if ( ( $this->has_started || Dice::percent( 2 ) ) && true === $this->player->call( 'set_bookmark', $name ) ) {
			$this->bookmarks[] = $name;
		}
		return $name;
	}

	private function seek(): void {
		$name = array() !== $this->bookmarks && Dice::percent( 95 ) ? Dice::pick( $this->bookmarks ) : Dice::pick( self::BOOKMARKS );
		// An unknown name is a notice on the Tag Processor, but a PHP warning on the HTML Processor.
		$is_safe = $this->builds_tree ? true === $this->player->call( 'has_bookmark', $name ) : array() !== $this->bookmarks;
		if ( $is_safe || Dice::percent( $this->builds_tree ? 1 : 20 ) ) {
			$found = true === $this->player->call( 'seek', $name );
			if ( $found ) {
				$this->is_at_end = false;
				$this->player->call( $this->builds_tree ? 'get_breadcrumbs' : 'get_token_name' );
			}
		}
	}

	private function use_protected_members(): void {
		$roll = Dice::between( 1, 100 );
		match ( true ) {
			$roll <= 28 => $this->player->call( 'read', Dice::pick( self::PROPERTIES ) ),
			$roll <= 38 => $this->player->call( 'read_bookmarks' ),
			$roll <= 54 => $this->player->call( 'read_updates' ),
			$roll <= 62 => $this->player->call( 'unset_updates', Dice::between( 0, 2 ), Dice::pick( array( 1, 1, 100 ) ) ),
			$roll <= 84 => $this->player->call( 'splice', $this->bookmark(), Dice::pick( array( 'before', 'after', 'after', 'over' ) ), self::markup() ),
			$roll <= 92 => $this->splice_between(),
			$roll <= 95 => $this->player->call( 'splice_rest', $this->bookmark(), self::markup() ),
			default     => $this->player->call( 'splice_at_end', Dice::pick( array( 0, 0, 1, 50 ) ), self::markup() ),
		};
	}

	private function rare(): void {
		$roll = Dice::between( 1, 100 );
		match ( true ) {
			$roll <= 15          => $this->player->call( 'change_parsing_namespace', Dice::pick( array( 'svg', 'svg', 'math', 'html', 'SVG', '' ) ) ),
			$roll <= 35          => $this->player->call( 'subdivide_text_appropriately' ),
			$roll <= 36          => $this->player->call( '__wakeup' ),
			$roll <= 42          => $this->fill_bookmarks(),
			! $this->builds_tree => $this->use_clone(),
			$roll <= 50          => $this->player->call( 'serialize' ),
			$roll <= 70          => $this->move( 'step' ),
			default              => $this->step(),
		};
	}

	private function splice_between(): void {
		$opener = $this->bookmark();
		do {
			$this->move( 'next_token' );
		} while ( Dice::percent( 55 ) );
		$this->player->call( 'splice_between', $opener, $this->bookmark(), self::markup() );
	}

	/** Works on a clone, then mostly returns to the original to see what that did to it. */
	private function use_clone(): void {
		$this->player->call( Player::CLONE );
		while ( Dice::percent( 70 ) ) {
			$this->any();
		}
		if ( Dice::percent( 70 ) ) {
			$this->player->call( Player::SWAP );
		}
	}

	private function step(): void {
		// Reprocessing an opener puts one node on WordPress's stack twice. Its walks for
		// list items and for foreign end tags then never end.
		$may_reprocess = 1 !== preg_match( '/<(?:li|dd|dt|svg|math)/i', $this->setup->html );
		$this->player->call( 'step', self::STEPS[ $this->has_started ? Dice::between( 0, $may_reprocess ? 2 : 1 ) : 0 ] );
	}

	/** Goes past the Tag Processor's limit of ten. */
	private function fill_bookmarks(): void {
		for ( $number = 0; $this->has_started && $number < 11; $number++ ) {
			$this->player->call( 'set_bookmark', "n$number" );
		}
	}

	private static function markup(): string {
		return Dice::percent( 65 ) ? Dice::pick( array( '', 'x', '<span></span>', '<div class="a">', '</div>', '<!--c-->' ) ) : TagSoup::generate( 2 );
	}
}
