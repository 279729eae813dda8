<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential\Generation;

use WpHtmlNative\Tools\Differential\Factory;
use WpHtmlNative\Tools\Differential\Player;
use WpHtmlNative\Tools\Differential\Script;
use WpHtmlNative\Tools\Differential\Setup;
use WpHtmlNative\Tools\Differential\Subclass;

/**
 * The script of one seed.
 *
 * It chooses each call from the results of earlier ones, so that edits fit their tokens. Both
 * sides therefore make the same calls up to their first difference.
 */
final class RandomScript implements Script {
	private const FACTORIES = array(
		'tags'     => 44,
		'fragment' => 28,
		'full'     => 24,
		'unlocked' => 3,
		'locked'   => 1,
	);

	private const LIMITS = array(
		array( 'MAX_BOOKMARKS' => 2 ),
		array( 'MAX_BOOKMARKS' => 7 ),
		array( 'MAX_BOOKMARKS' => 10 ),
		array( 'MAX_SEEK_OPS' => 1 ),
		array( 'MAX_SEEK_OPS' => 3 ),
		array(
			'MAX_BOOKMARKS' => 1_000_000,
			'MAX_SEEK_OPS'  => PHP_INT_MAX,
		),
	);

	/** One sequence in this many queues more edits than the 1,000 at which WordPress applies them by itself. */
	private const MANY_EDITS_ODDS = 1500;

	private readonly Setup $setup;
	private readonly bool $has_many_edits;

	/** Seeds the dice, so play one script before making the next. */
	public function __construct( int $seed, private readonly Documents $documents ) {
		Dice::seed( $seed );
		$factory = match ( Dice::weighted( self::FACTORIES ) ) {
			'tags'     => Factory::TagProcessor,
			'fragment' => Factory::Fragment,
			'full'     => Factory::FullParser,
			'unlocked' => Factory::UnlockedConstructor,
			'locked'   => Factory::LockedConstructor,
		};

		$this->has_many_edits = 1 === Dice::between( 1, self::MANY_EDITS_ODDS );
		$this->setup          = new Setup(
			$factory,
			Dice::percent( 50 ) ? self::subclass( $factory ) : null,
			Dice::percent( 20 ),
			$this->has_many_edits
				? str_repeat( Dice::pick( array( '<p class=a>x</p>', '<img id=a id=b>', '<li>x' ) ), Dice::between( 340, 560 ) )
				: $documents->document( Factory::TagProcessor !== $factory && Factory::Fragment !== $factory )
		);
	}

	public function setup(): Setup {
		return $this->setup;
	}

	public function perform( Player $player ): void {
		$moves = new Moves( $player, $this->setup );
		if ( Dice::percent( 15 ) ) {
			( new StaticCalls( $player, $this->setup, $this->documents ) )->make_some();
		}

		if ( $this->has_many_edits ) {
			$moves->edit_every_tag();
		} elseif ( Dice::percent( 25 ) ) {
			$moves->read_every_token();
		}
		for ( $left = Dice::between( 3, 36 ); $left > 0 && $moves->can_go_on(); $left-- ) {
			$moves->any();
		}
		$moves->finish();
	}

	private static function subclass( Factory $factory ): Subclass {
		$actions = array_keys( $factory->builds_tree() ? Subclass::ACTIONS + Subclass::TREE_ACTIONS : Subclass::ACTIONS );
		$getters = array_keys( Subclass::GETTERS );
		$roll    = Dice::between( 1, 100 );

		return new Subclass(
			match ( true ) {
				$roll <= 35 => array(),
				$roll <= 45 => array( 'next_token' ),
				$roll <= 70 => array( Dice::pick( $actions ) ),
				$roll <= 82 => array( Dice::pick( $getters ) ),
				$roll <= 92 => $actions,
				$roll <= 96 => $getters,
				default     => array( ...$actions, ...$getters ),
			},
			Dice::percent( 20 ) ? Dice::pick( self::LIMITS ) : array()
		);
	}
}
